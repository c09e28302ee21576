import { batch, type Signal, signal } from '@preact/signals';
import { type Playable, type Score, scoreOf, seatsOf } from '@throughline/campaign';
import type { TickInputs } from '@throughline/netcode';
import {
  aimOf,
  type Command,
  type GameEvent,
  type Input,
  type LatestInputs,
  type Moment,
  robotAt,
  type State,
  sceneOf,
  startState,
  step,
  TICK_RATE,
  withLatest,
} from '@throughline/sim';
import { pageBudget } from '../budget.ts';
import type { Source } from '../source.ts';

/** The most ticks that are caught up. After a longer freeze the game carries on from where the player last saw it. */
const MAX_CATCH_UP = 15;

/** A level, run in this browser by the same `step` as on a server. It has a robot for each player that it takes. */
export abstract class LocalGame<Played extends Playable = Playable> implements Source {
  abstract readonly seat: number | null;
  isPaused = false;
  protected state: State;
  private previous: State;
  /** As of `previous`, and of `state`. */
  private latest: readonly [LatestInputs, LatestInputs] = [[], []];
  private readonly entered: Signal<Played>;
  private readonly scored = signal<Score | null>(null);
  private readonly commands: Command[] = [];
  private readonly events: GameEvent[] = [];
  private readonly budget = pageBudget();
  protected readonly step = this.budget.charging(step);
  private lastUpdate: number | null = null;
  /** The share of a tick that has passed since `state`'s began. It is over 1 while there is no time to play the next. */
  private share = 0;

  constructor(playing: Played) {
    this.entered = signal(playing);
    this.state = startState(playing.level, seatsOf(playing));
    this.previous = this.state;
  }

  get playing(): Played {
    return this.entered.value;
  }

  /** Null while the chamber is unsolved. */
  get score(): Score | null {
    return this.scored.value;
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

  /** Called after each tick, with the state that it was played on. */
  protected onStep?(previous: State, tickInputs: TickInputs): void;

  restart(): void {
    this.commands.push({ type: 'restart' });
  }

  update(now: number): void {
    const elapsed = this.isPaused ? 0 : now - (this.lastUpdate ?? now);
    this.lastUpdate = now;
    this.share = Math.min(this.share + (elapsed * this.speed * TICK_RATE) / 1000, MAX_CATCH_UP);
    // A level that is too much for this machine plays in slow motion.
    if (this.isPaused || !this.budget.allows(now)) return;
    for (let steps = 0; this.share >= 1 && steps < this.budget.burst; steps++, this.share--) this.advance();
  }

  moment(): Moment {
    const [{ level }, share] = [this.playing, Math.min(1, this.share)];
    const [before, after] = [sceneOf(level, this.previous, this.latest[0]), sceneOf(level, this.state, this.latest[1])];
    return { level, before, after, share };
  }

  takeEvents(): GameEvent[] {
    return this.events.splice(0);
  }

  close(): void {
    this.isPaused = true;
  }

  /** Called whenever a tick's time has passed. */
  protected advance(): void {
    this.play(this.inputs());
  }

  /** Plays one tick, with any commands that are waiting. */
  protected play(inputs: TickInputs['inputs']): TickInputs {
    const tickInputs = { inputs, commands: this.commands.splice(0) };
    this.previous = this.state;
    this.state = this.step(this.playing.level, this.state, inputs, tickInputs.commands);
    this.latest = [this.latest[1], withLatest(this.latest[1], inputs)];
    this.onStep?.(this.previous, tickInputs);
    this.events.push(...this.state.events);
    if (this.state.solvedTick !== this.previous.solvedTick) this.scored.value = scoreOf(this.state);
    return tickInputs;
  }

  protected get hasCommands(): boolean {
    return this.commands.length > 0;
  }

  /** Stands at a state of this attempt without playing a tick, with the robots aiming as `inputs` have them. */
  protected show(state: State, inputs: LatestInputs): void {
    const latest = withLatest(this.latest[1], inputs);
    [this.state, this.previous, this.latest] = [state, state, [latest, latest]];
  }

  protected lastAim(seat: number): number {
    const robot = robotAt(this.state, seat);
    return robot ? aimOf(robot, this.latest[1]) : 0;
  }

  /** Carries on from a state of the present level, with every robot back in play. */
  protected resume(state: State): void {
    [this.state, this.previous, this.scored.value] = [state, state, scoreOf(state)];
    for (const { seat, isAway } of state.robots) if (isAway) this.join(seat);
  }

  protected join(seat: number): void {
    this.commands.push({ type: 'join', seat });
  }

  protected enter(playing: Played): void {
    this.state = startState(playing.level, seatsOf(playing), this.state.tick);
    this.previous = this.state;
    this.latest = [[], []];
    batch(() => {
      this.entered.value = playing;
      this.scored.value = null;
    });
  }
}
