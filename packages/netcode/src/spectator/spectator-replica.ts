import {
  type GameEvent,
  hashState,
  type LatestInputs,
  type Level,
  type Moment,
  type Scene,
  type State,
  sceneOf,
  step,
  TICK_RATE,
  withLatest,
} from '@throughline/sim';
import { Budget } from '../budget.ts';
import { failsCheck, Inbox, type TickBatch } from '../inbox.ts';
import type { Send, StateMessage } from '../messages.ts';
import { tryLoadLevel } from '../replica.ts';
import { readServerMessage, writeClientMessage } from '../wire.ts';
import { PlayoutClock } from './playout-clock.ts';

/**
 * Ticks of scenes that are kept. The server's replay of the match is up to 5 s behind, and these must reach back to it.
 */
const KEPT_TICKS = 20 * TICK_RATE;

/** Milliseconds between requests for a resync. */
const RESYNC_RETRY_MS = 1000;

/** Ticks after which events that nobody has taken are dropped, as happens in a hidden tab. */
const STALE_TICKS = TICK_RATE / 2;

interface Snapshot {
  readonly level: Level;
  readonly scene: Scene;
}

/** A spectator's copy of a game. It predicts nothing, and shows confirmed ticks a little late. Times are in milliseconds. */
export class SpectatorReplica {
  private game: { readonly level: Level; readonly state: State } | null = null;
  /** Oldest first. Ticks are missing where a resync skipped them. */
  private readonly snapshots: Snapshot[] = [];
  private readonly clock = new PlayoutClock();
  private readonly inbox = new Inbox();
  private readonly stepper: typeof step;
  private latest: LatestInputs = [];
  private askedAt = -Infinity;
  private reportedTime = -Infinity;

  /** Only a test has reason to pass a `stepper`. */
  constructor(
    private readonly send: Send,
    private readonly budget: Budget = new Budget(),
    stepper: typeof step = step,
  ) {
    this.stepper = budget.charging(stepper);
  }

  /** The oldest game tick that is still kept, and the live one. Null until the level has arrived. */
  get span(): { readonly from: number; readonly to: number } | null {
    const [oldest] = this.snapshots;
    return oldest ? { from: oldest.scene.tick, to: this.clock.time } : null;
  }

  receive(bytes: Uint8Array, now: number): void {
    this.inbox.put(readServerMessage(bytes));
    this.catchUp(now);
  }

  update(now: number): void {
    this.catchUp(now);
    if (this.game && this.span) this.clock.advance(now, this.span.from, this.game.state.tick);
  }

  /** The live moment, or an earlier one within `span`. Null while joining. */
  momentAt(time: number = this.clock.time): Moment | null {
    const index = Math.max(
      0,
      this.snapshots.findLastIndex(({ scene }) => scene.tick <= time),
    );
    const [snapshot, next] = [this.snapshots[index], this.snapshots[index + 1]];
    if (snapshot === undefined) return null;
    const { level, scene: before } = snapshot;
    const isFollowed = time > before.tick && next?.level === level && next.scene.tick === before.tick + 1;
    return { level, before, after: isFollowed ? next.scene : before, share: isFollowed ? time - before.tick : 0 };
  }

  /** What happened after one time, up to and including a later one. */
  eventsBetween(from: number, to: number): GameEvent[] {
    return this.snapshots
      .filter(({ scene }) => scene.tick > from && scene.tick <= to)
      .flatMap(({ scene }) => scene.events);
  }

  /** The events that the live moment has passed since the last call. */
  takeEvents(): GameEvent[] {
    const { time } = this.clock;
    const events = this.eventsBetween(Math.max(this.reportedTime, time - STALE_TICKS), time);
    this.reportedTime = time;
    return events;
  }

  /** Applies received messages, as far as the budget allows. */
  private catchUp(now: number): void {
    const { budget, inbox } = this;
    for (const message of inbox.take(budget.allows(now) ? budget.burst : 0)) {
      const isGood = message?.type === 'state' ? this.applyState(message) : message && this.applyTicks(message, now);
      // An unreadable message may have been a new level.
      if (!isGood) this.requestResync(message?.type !== 'ticks' || this.game === null, now);
    }
    if (inbox.isOverdue(budget.burst)) this.requestResync(false, now);
  }

  private requestResync(needsLevel: boolean, now: number): void {
    if (now - this.askedAt < RESYNC_RETRY_MS) return;
    this.askedAt = now;
    this.send(writeClientMessage({ type: 'resync', needsLevel }));
  }

  private applyState({ level: file, state, hash, inputs }: StateMessage): boolean {
    const level = file === null ? this.game?.level : tryLoadLevel(file);
    if (level === undefined || hashState(state) !== hash) return false;
    this.keep(level, state, inputs);
    return true;
  }

  private applyTicks(batch: TickBatch, now: number): boolean {
    const { tick, tickInputs } = batch;
    const from = tick - tickInputs.length;
    if (this.game?.state.tick !== from) return false;
    if (tickInputs.length > 0) this.clock.arrived(from, now);
    let { level, state } = this.game;
    let isGood = true;
    for (const { inputs, commands } of tickInputs) {
      state = this.stepper(level, state, inputs, commands);
      this.keep(level, state, inputs);
      if (failsCheck(batch, state)) isGood = false;
    }
    return isGood;
  }

  private keep(level: Level, state: State, inputs: LatestInputs): void {
    const { snapshots } = this;
    this.latest = withLatest(this.latest, inputs);
    this.game = { level, state };
    if (snapshots.at(-1)?.scene.tick === state.tick) snapshots.pop();
    if (snapshots.push({ level, scene: sceneOf(level, state, this.latest) }) > KEPT_TICKS) snapshots.shift();
  }
}
