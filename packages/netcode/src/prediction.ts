import type { GameEvent, Input, Level, State, step } from '@throughline/sim';
import { InputQueue } from './input-queue.ts';
import { MAX_AHEAD } from './messages.ts';
import { areSameInputs, type Inputs, stillHolding, type TickInputs } from './tick-inputs.ts';

/** One predicted tick: what was taken to go into it, and what came out. */
interface Guess {
  readonly inputs: Inputs;
  readonly state: State;
}

/**
 * The last state that the server has confirmed, and the whole world run on from there with this seat's own inputs and
 * the others' last ones. While the frames are what it guessed, it simulates nothing twice. It runs on no further than
 * `depth` ticks, so on a machine with no time for more, its state is behind the newest input.
 */
export class Prediction {
  private guesses: Guess[] = [];
  /** This seat's inputs that the server has not settled, by tick. */
  private readonly unsettled = new Map<number, Input>();
  /** Plays this seat's inputs as the server will, late presses included. */
  private queue: InputQueue;
  /** The confirmed states before the latest, oldest first, with no tick missing. */
  private past: State[] = [];
  private news: GameEvent[] = [];
  /** The events of guesses that were thrown away, until their ticks have been simulated again. */
  private told: { readonly tick: number; readonly identity: string }[] = [];
  private toldSolvedTick: number | null;
  private newestInput = 0;

  constructor(
    public level: Level,
    readonly seat: number,
    public confirmed: State,
    private confirmedInputs: Inputs,
    private readonly stepper: typeof step,
    private readonly depth: () => number,
  ) {
    this.queue = new InputQueue(confirmed.tick);
    this.toldSolvedTick = confirmed.solvedTick;
  }

  get state(): State {
    return this.guesses.at(-1)?.state ?? this.confirmed;
  }

  /** The tick that the next input is for. */
  get nextTick(): number {
    return Math.max(this.newestInput, this.confirmed.tick) + 1;
  }

  /** The best that is known of a tick, or the nearest tick that is known. */
  stateAt(tick: number): State {
    const ahead = tick - this.confirmed.tick;
    if (ahead > 0) return this.guesses[ahead - 1]?.state ?? this.state;
    return (ahead < 0 ? (this.past.at(ahead) ?? this.past[0]) : undefined) ?? this.confirmed;
  }

  /** Takes this seat's input for `nextTick`. */
  advance(input: Input): void {
    this.newestInput = this.nextTick;
    this.unsettled.set(this.newestInput, input);
    this.queue.put(this.newestInput, input);
    this.runOn();
  }

  /** Runs toward the newest input, as far as it may. */
  runOn(): void {
    this.guessUpTo(this.newestInput, []);
  }

  /** Takes the server's frames for the ticks after `confirmed`. */
  confirm(frames: readonly TickInputs[], settled: number): void {
    const { tick } = this.state;
    let agreed = 0;
    for (const { inputs, commands } of frames) {
      const guess = this.guesses[agreed];
      if (guess === undefined || commands.length > 0 || !areSameInputs(inputs, guess.inputs)) break;
      this.accept(guess.state, inputs);
      agreed++;
    }
    this.guesses.splice(0, agreed);
    this.settle(settled);
    if (agreed === frames.length) return;

    const events = frames.slice(agreed).flatMap(({ inputs, commands }) => {
      this.accept(this.stepper(this.level, this.confirmed, inputs, commands), inputs);
      return this.confirmed.events;
    });
    this.guessAgain(tick, events);
  }

  /** Takes the server's full state, which always wins. */
  replace(level: Level, state: State, inputs: Inputs, settled: number): void {
    const { tick } = this.state;
    // The ticks that a repair skips are filled with their guesses, so that a partner drawn in the past keeps moving.
    const skipped = level === this.level ? this.guesses.filter((guess) => guess.state.tick < state.tick) : [];
    for (const guess of skipped) this.accept(guess.state, guess.inputs);
    this.guesses.splice(0, skipped.length);
    this.accept(state, inputs);
    if (level !== this.level) this.past = [];
    this.level = level;
    this.settle(settled);
    this.guessAgain(tick, state.events);
  }

  /** What has happened since the last call. An event that is simulated again is not told again. */
  takeEvents(): GameEvent[] {
    // A partner who is predicted to reach the exit may stop short of it, so solving waits for the server's word.
    const { solvedTick } = this.confirmed;
    const isNewlySolved = solvedTick !== null && solvedTick !== this.toldSolvedTick;
    this.toldSolvedTick = solvedTick;
    const news = this.news.splice(0).filter(({ type }) => type !== 'solved');
    return isNewlySolved ? [...news, { type: 'solved' }] : news;
  }

  private accept(state: State, inputs: Inputs): void {
    if (state.tick !== this.confirmed.tick + 1) this.past = [];
    else if (this.past.push(this.confirmed) > MAX_AHEAD) this.past.shift();
    this.confirmed = state;
    this.confirmedInputs = inputs;
  }

  private settle(settled: number): void {
    for (const tick of this.unsettled.keys()) if (tick <= settled) this.unsettled.delete(tick);
  }

  private guess(): State {
    const inputs = this.confirmedInputs.map((input) => input && stillHolding(input));
    inputs[this.seat] = this.queue.take();
    const state = this.stepper(this.level, this.state, inputs);
    this.guesses.push({ inputs, state });
    return state;
  }

  /** Throws the guesses away and runs up to `tick` afresh. `confirmedEvents` are from the ticks just confirmed. */
  private guessAgain(tick: number, confirmedEvents: readonly GameEvent[]): void {
    for (const { state } of this.guesses) {
      for (const event of state.events) this.told.push({ tick: state.tick, identity: identityOf(event) });
    }
    this.guesses = [];
    this.queue = new InputQueue(this.confirmed.tick);
    for (const [inputTick, input] of this.unsettled) this.queue.put(inputTick, input);
    this.guessUpTo(tick, confirmedEvents);
  }

  private guessUpTo(tick: number, confirmedEvents: readonly GameEvent[]): void {
    const events = [...confirmedEvents];
    while (this.state.tick < tick && this.guesses.length < this.depth()) events.push(...this.guess().events);

    for (const event of events) {
      const identity = identityOf(event);
      const index = this.told.findIndex((told) => told.identity === identity);
      if (index < 0) this.news.push(event);
      else this.told.splice(index, 1);
    }
    this.told = this.told.filter((told) => told.tick > this.state.tick);
  }
}

/** Leaves out the tick and the measurements, which a correction may shift without making it a different event. */
function identityOf(event: GameEvent): string {
  if (event.type === 'switch') return `switch ${event.element} ${event.on}`;
  return `${event.type} ${'body' in event ? event.body : ''} ${'portal' in event ? event.portal : ''}`;
}
