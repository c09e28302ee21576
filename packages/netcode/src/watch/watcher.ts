import {
  type GameEvent,
  hashState,
  type Level,
  type Moment,
  type Scene,
  type State,
  sceneOf,
  step,
  TICK_RATE,
} from '@throughline/sim';
import { Budget } from '../budget.ts';
import { type Frames, Inbox } from '../inbox.ts';
import type { Send, StateMessage } from '../messages.ts';
import { levelOrNothing } from '../replica.ts';
import { readServerMessage, writeClientMessage } from '../wire.ts';
import { Playhead } from './playhead.ts';

/** Ticks of scenes that it keeps. The server's replay of the match is up to 5 s behind, and these must reach back to it. */
const KEPT_TICKS = 20 * TICK_RATE;

/** Milliseconds after which it asks again for a full state. */
const PATIENCE_MS = 1000;

/** Events that nobody took for this many ticks, as in a hidden tab, are no longer news. */
const STALE_TICKS = TICK_RATE / 2;

interface Shot {
  readonly level: Level;
  readonly scene: Scene;
}

/** A watcher's copy of a game. It predicts nothing, and shows confirmed ticks a little late. Times are in milliseconds. */
export class Watcher {
  private game: { readonly level: Level; readonly state: State } | null = null;
  /** Oldest first. Ticks are missing where it was sent a state in place of frames. */
  private readonly shots: Shot[] = [];
  private readonly playhead = new Playhead();
  private readonly inbox = new Inbox();
  private readonly stepper: typeof step;
  private askedAt = -Infinity;
  private toldTime = -Infinity;

  /** Only a test has reason to pass a `stepper`. */
  constructor(
    private readonly send: Send,
    private readonly budget: Budget = new Budget(),
    stepper: typeof step = step,
  ) {
    this.stepper = budget.charging(stepper);
  }

  /** In the game's own ticks: the oldest that it still has, and the live one. Null until the level has come. */
  get span(): { readonly from: number; readonly to: number } | null {
    const [oldest] = this.shots;
    return oldest ? { from: oldest.scene.tick, to: this.playhead.time } : null;
  }

  receive(bytes: Uint8Array, now: number): void {
    this.inbox.put(readServerMessage(bytes));
    this.catchUp(now);
  }

  update(now: number): void {
    this.catchUp(now);
    if (this.game && this.span) this.playhead.advance(now, this.span.from, this.game.state.tick);
  }

  /** The live moment, or an earlier one within `span`. Null while joining. */
  momentAt(time: number = this.playhead.time): Moment | null {
    const index = Math.max(
      0,
      this.shots.findLastIndex(({ scene }) => scene.tick <= time),
    );
    const [shot, next] = [this.shots[index], this.shots[index + 1]];
    if (shot === undefined) return null;
    const { level, scene: before } = shot;
    const isFollowed = time > before.tick && next?.level === level && next.scene.tick === before.tick + 1;
    return { level, before, after: isFollowed ? next.scene : before, share: isFollowed ? time - before.tick : 0 };
  }

  /** What happened after one time, up to and including a later one. */
  eventsBetween(from: number, to: number): GameEvent[] {
    return this.shots.filter(({ scene }) => scene.tick > from && scene.tick <= to).flatMap(({ scene }) => scene.events);
  }

  /** What the live moment has passed since the last call. */
  takeEvents(): GameEvent[] {
    const { time } = this.playhead;
    const events = this.eventsBetween(Math.max(this.toldTime, time - STALE_TICKS), time);
    this.toldTime = time;
    return events;
  }

  /** Takes what has been received, as far as there is time. */
  private catchUp(now: number): void {
    const { budget, inbox } = this;
    for (const message of inbox.take(budget.allows(now) ? budget.burst : 0)) {
      const isGood = message?.type === 'state' ? this.takeState(message) : message && this.takeFrames(message, now);
      // Bytes that made no sense may have been a new level.
      if (!isGood) this.askForRepair(message?.type !== 'frames' || this.game === null, now);
    }
    if (inbox.isOverdue(budget.burst)) this.askForRepair(false, now);
  }

  private askForRepair(needsLevel: boolean, now: number): void {
    if (now - this.askedAt < PATIENCE_MS) return;
    this.askedAt = now;
    this.send(writeClientMessage({ type: 'repair', needsLevel }));
  }

  private takeState({ level: file, state, hash }: StateMessage): boolean {
    const level = file === null ? this.game?.level : levelOrNothing(file);
    if (level === undefined || hashState(state) !== hash) return false;
    this.keep(level, state);
    return true;
  }

  private takeFrames({ tick, hash, frames }: Frames, now: number): boolean {
    const from = tick - frames.length;
    if (this.game?.state.tick !== from) return false;
    if (frames.length > 0) this.playhead.arrived(from, now);
    let { level, state } = this.game;
    for (const { inputs, commands } of frames) {
      state = this.stepper(level, state, inputs, commands);
      this.keep(level, state);
    }
    return hash === null || hashState(state) === hash;
  }

  private keep(level: Level, state: State): void {
    const { shots } = this;
    this.game = { level, state };
    if (shots.at(-1)?.scene.tick === state.tick) shots.pop();
    if (shots.push({ level, scene: sceneOf(level, state) }) > KEPT_TICKS) shots.shift();
  }
}
