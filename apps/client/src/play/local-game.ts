import { chamberAt, isNextChamberDue } from '@throughline/campaign';
import {
  type Command,
  type GameEvent,
  type Input,
  type Level,
  type Moment,
  type State,
  sceneOf,
  startState,
  step,
  TICK_RATE,
} from '@throughline/sim';
import type { Source } from './source.ts';

/** Every chamber is built for two. */
export const SEATS = [0, 1] as const;

/** Ticks played in one go, at most. After a longer freeze the game carries on from where the player last saw it. */
const MAX_CATCH_UP = 15;

/** The campaign, run in this browser by the same `step` as on a server. */
export abstract class LocalGame implements Source {
  abstract readonly seat: number | null;
  isPaused = false;
  protected state: State;
  protected readonly commands: Command[] = [];
  private previous: State;
  private readonly events: GameEvent[] = [];
  private lastUpdate: number | null = null;
  /** The share of a tick that has passed since `state`'s began. */
  private share = 0;

  /** A game that is given `onlyLevel` plays that, and never moves on. */
  constructor(
    private place: number,
    private readonly onlyLevel: Level | null = null,
  ) {
    this.state = startState(this.level, SEATS);
    this.previous = this.state;
  }

  /** The chamber's place in the campaign, from 0. */
  get chamber(): number {
    return this.place;
  }

  get seats(): readonly number[] {
    return this.seat === null ? [] : [this.seat];
  }

  /** The share of real time at which the game runs. */
  protected get speed(): number {
    return 1;
  }

  /** By seat, for the tick after `state`. */
  protected abstract inputs(): (Input | null)[];

  enter(chamber: number): void {
    this.place = chamber;
    this.state = startState(this.level, SEATS, this.state.tick);
    this.previous = this.state;
  }

  update(now: number): void {
    const elapsed = this.isPaused ? 0 : now - (this.lastUpdate ?? now);
    this.lastUpdate = now;
    this.share += Math.min((elapsed * this.speed * TICK_RATE) / 1000, MAX_CATCH_UP);
    for (; this.share >= 1; this.share--) {
      this.previous = this.state;
      this.state = step(this.level, this.state, this.inputs(), this.commands.splice(0));
      this.events.push(...this.state.events);
      if (this.onlyLevel === null && isNextChamberDue(this.place, this.state)) this.enter(this.place + 1);
    }
  }

  moment(): Moment {
    const { level, share } = this;
    return { level, before: sceneOf(level, this.previous), after: sceneOf(level, this.state), share };
  }

  takeEvents(): GameEvent[] {
    return this.events.splice(0);
  }

  close(): void {
    this.isPaused = true;
  }

  private get level(): Level {
    return this.onlyLevel ?? chamberAt(this.place).level;
  }
}
