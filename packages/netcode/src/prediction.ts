import {
  type GameEvent,
  type Input,
  type LatestInputs,
  type Level,
  type Scene,
  type State,
  sceneOf,
  type step,
  withLatest,
} from '@throughline/sim';
import { InputQueue } from './input-queue.ts';
import { MAX_AHEAD } from './messages.ts';
import { haveSameEffect, type Inputs, stillHolding, type TickInputs } from './tick-inputs.ts';

/** One tick, predicted or confirmed. */
interface Played {
  readonly state: State;
  readonly latest: LatestInputs;
  /** Made when it is first drawn. Most predicted ticks never are. */
  scene?: Scene;
}

interface PredictedTick extends Played {
  /** What was assumed. */
  readonly inputs: Inputs;
}

/**
 * Client-side prediction with rollback. It keeps the last confirmed state, and simulates the whole world on from there
 * with this seat's own inputs and the others' last known ones. It rolls back only when the server's inputs differ from
 * the predicted ones in a part that the step uses. It predicts at most `depth` ticks, so on a slow machine `state` lags
 * behind the newest input.
 */
export class Prediction {
  private predictions: PredictedTick[] = [];
  /** This seat's inputs that the server has not settled, by tick. */
  private readonly unsettled = new Map<number, Input>();
  /** Plays this seat's inputs as the server will, late presses included. */
  private queue: InputQueue;
  /** The confirmed ticks before the last, oldest first, with none missing. */
  private past: Played[] = [];
  private last: Played;
  private pendingEvents: GameEvent[] = [];
  /** Events already reported from predictions that were rolled back, kept until their ticks are simulated again. */
  private reported: { readonly tick: number; readonly identity: string }[] = [];
  private reportedSolvedTick: number | null;
  private newestInput = 0;

  constructor(
    public level: Level,
    readonly seat: number,
    confirmed: State,
    private confirmedInputs: Inputs,
    private readonly stepper: typeof step,
    private readonly depth: () => number,
  ) {
    this.last = { state: confirmed, latest: confirmedInputs };
    this.queue = new InputQueue(confirmed.tick);
    this.reportedSolvedTick = confirmed.solvedTick;
  }

  get confirmed(): State {
    return this.last.state;
  }

  get state(): State {
    return this.predictions.at(-1)?.state ?? this.confirmed;
  }

  /** The tick that the next input is for. */
  get nextTick(): number {
    return Math.max(this.newestInput, this.confirmed.tick) + 1;
  }

  /** The confirmed or predicted state at a tick, or at the nearest tick that has one. */
  stateAt(tick: number): State {
    return this.playedAt(tick).state;
  }

  sceneAt(tick: number): Scene {
    const played = this.playedAt(tick);
    played.scene ??= sceneOf(this.level, played.state, played.latest);
    return played.scene;
  }

  /** Each seat's latest input, as of a tick. */
  inputsAt(tick: number): LatestInputs {
    return this.playedAt(tick).latest;
  }

  /** Takes this seat's input for `nextTick`. */
  advance(input: Input): void {
    this.newestInput = this.nextTick;
    this.unsettled.set(this.newestInput, input);
    this.queue.put(this.newestInput, input);
    this.predictAhead();
  }

  /** Predicts toward the newest input, as far as `depth` allows. */
  predictAhead(): void {
    this.predictUpTo(this.newestInput, []);
  }

  /** How many of the ticks after `confirmed` were predicted rightly, given the server's inputs for them. */
  countForeseen(tickInputs: readonly TickInputs[]): number {
    const wrong = tickInputs.findIndex(({ inputs, commands }, index) => {
      const [before, predicted] = [this.predictions[index - 1] ?? this.last, this.predictions[index]];
      return predicted === undefined || commands.length > 0 || !haveSameEffect(before.state, inputs, predicted.inputs);
    });
    return wrong < 0 ? tickInputs.length : wrong;
  }

  /** Takes the server's inputs for the ticks after `confirmed`. */
  confirm(tickInputs: readonly TickInputs[], settled: number): void {
    const { tick } = this.state;
    const agreed = this.countForeseen(tickInputs);
    for (const [index, { state }] of this.predictions.splice(0, agreed).entries())
      this.accept(state, (tickInputs[index] as TickInputs).inputs);
    this.settle(settled);
    if (agreed === tickInputs.length) return;

    const events = tickInputs.slice(agreed).flatMap(({ inputs, commands }) => {
      this.accept(this.stepper(this.level, this.confirmed, inputs, commands), inputs);
      return this.confirmed.events;
    });
    this.rollBack(tick, events);
  }

  /** Takes the server's full state, which always wins. */
  replace(level: Level, state: State, inputs: Inputs, settled: number): void {
    const { tick } = this.state;
    // The ticks that a resync skips are filled with their predictions, so that a partner drawn in the past keeps
    // moving.
    const skipped =
      level === this.level ? this.predictions.filter((predicted) => predicted.state.tick < state.tick) : [];
    for (const predicted of skipped) this.accept(predicted.state, predicted.inputs);
    this.predictions.splice(0, skipped.length);
    this.accept(state, inputs);
    if (level !== this.level) this.past = [];
    this.level = level;
    this.settle(settled);
    this.rollBack(tick, state.events);
  }

  /** The events since the last call. An event that is simulated again is not reported again. */
  takeEvents(): GameEvent[] {
    // A partner who is predicted to reach the exit may stop short of it, so only a confirmed solve is reported.
    const { solvedTick } = this.confirmed;
    const isNewlySolved = solvedTick !== null && solvedTick !== this.reportedSolvedTick;
    this.reportedSolvedTick = solvedTick;
    const pendingEvents = this.pendingEvents.splice(0).filter(({ type }) => type !== 'solved');
    return isNewlySolved ? [...pendingEvents, { type: 'solved' }] : pendingEvents;
  }

  private playedAt(tick: number): Played {
    const ahead = tick - this.confirmed.tick;
    if (ahead > 0) return this.predictions[ahead - 1] ?? this.predictions.at(-1) ?? this.last;
    return (ahead < 0 ? (this.past.at(ahead) ?? this.past[0]) : undefined) ?? this.last;
  }

  private accept(state: State, inputs: Inputs): void {
    if (state.tick !== this.confirmed.tick + 1) this.past = [];
    else if (this.past.push(this.last) > MAX_AHEAD) this.past.shift();
    this.last = { state, latest: withLatest(this.last.latest, inputs) };
    this.confirmedInputs = inputs;
  }

  private settle(settled: number): void {
    for (const tick of this.unsettled.keys()) if (tick <= settled) this.unsettled.delete(tick);
  }

  private predictTick(): State {
    const inputs = this.confirmedInputs.map((input) => input && stillHolding(input));
    inputs[this.seat] = this.queue.take();
    const state = this.stepper(this.level, this.state, inputs);
    this.predictions.push({ inputs, state, latest: withLatest(this.last.latest, inputs) });
    return state;
  }

  /** Discards the predictions, and predicts up to `tick` again. `confirmedEvents` are from the ticks just confirmed. */
  private rollBack(tick: number, confirmedEvents: readonly GameEvent[]): void {
    for (const { state } of this.predictions) {
      for (const event of state.events) this.reported.push({ tick: state.tick, identity: identityOf(event) });
    }
    this.predictions = [];
    this.queue = new InputQueue(this.confirmed.tick);
    for (const [inputTick, input] of this.unsettled) this.queue.put(inputTick, input);
    this.predictUpTo(tick, confirmedEvents);
  }

  private predictUpTo(tick: number, confirmedEvents: readonly GameEvent[]): void {
    const events = [...confirmedEvents];
    while (this.state.tick < tick && this.predictions.length < this.depth()) events.push(...this.predictTick().events);

    for (const event of events) {
      const identity = identityOf(event);
      const index = this.reported.findIndex((reported) => reported.identity === identity);
      if (index < 0) this.pendingEvents.push(event);
      else this.reported.splice(index, 1);
    }
    this.reported = this.reported.filter((reported) => reported.tick > this.state.tick);
  }
}

/** Leaves out the tick and the measurements, which a correction may shift without making it a different event. */
function identityOf(event: GameEvent): string {
  if (event.type === 'switch') return `switch ${event.element} ${event.on}`;
  return `${event.type} ${'body' in event ? event.body : ''} ${'portal' in event ? event.portal : ''}`;
}
