// The rule for rewind and echo. It has no clock and no browser in it.

import type { TickInputs } from '@throughline/netcode';
import {
  bodyOf,
  distance,
  type Input,
  type LatestInputs,
  type Level,
  MAX_SEATS,
  type State,
  step,
  TICK_RATE,
  type Vec,
  withLatest,
} from '@throughline/sim';

/** Ticks that can be rewound, which bounds the memory of a long game. It is several times any chamber's par. */
export const REWIND_TICKS = 5 * 60 * TICK_RATE;

/** Ticks between the states that are kept. Any other is simulated again from the one before it, in a few milliseconds. */
const SNAPSHOT_TICKS = TICK_RATE / 2;

/** The distance from its recorded path, in its own size, at which an echo is plainly somewhere else. */
const OFF_PATH = 0.5;

/** What a robot did on one tick, and where that took it at the time. */
interface RecordedTick {
  readonly input: Input;
  readonly at: Vec;
}

/** A state, with the inputs that show where its robots aim. */
export interface Snapshot {
  readonly state: State;
  readonly latest: LatestInputs;
}

/**
 * One attempt at a level, which can be run back. Each robot has a recording of its inputs. The robot that is steered
 * records over its own, and drops the rest of it. Any other repeats its own as an echo, and stands still where it has
 * none. A restart, any other command and a solve end all recordings, and time can't be run back past them.
 */
export class EchoTimeline {
  /** Set by `begin`, as the rest is. */
  private present!: Snapshot;
  /** Every `SNAPSHOT_TICKS`, from the earliest tick up to the present. */
  private snapshots: Snapshot[] = [];
  /** The ticks from the last snapshot on, once a rewind has simulated them. */
  private simulated: Snapshot[] = [];
  /** By seat, and then by tick from the earliest. */
  private recordings: (RecordedTick | undefined)[][] = [];

  constructor(
    private readonly level: Level,
    start: State,
    private readonly stepper = step,
  ) {
    this.begin({ state: start, latest: [] });
  }

  get state(): State {
    return this.present.state;
  }

  /** The tick to which time can be run back. */
  get earliestTick(): number {
    return (this.snapshots[0] as Snapshot).state.tick;
  }

  /** The tick at which a robot's recording ends. */
  endOf(seat: number): number {
    return this.earliestTick + (this.recordings[seat]?.length ?? 0);
  }

  /** Whether a robot's recording goes on from the present. It is an echo unless it is steered. */
  hasFuture(seat: number): boolean {
    return this.endOf(seat) > this.state.tick;
  }

  /** Where a robot was at a tick, when it was recorded. */
  placeAt(seat: number, tick: number): Vec | undefined {
    return this.recordings[seat]?.[tick - this.earliestTick - 1]?.at;
  }

  /** Whether a robot's inputs have taken it somewhere else this time, because the world has changed round it. */
  isOffPath(seat: number): boolean {
    const [at, { position, build, scale }] = [this.placeAt(seat, this.state.tick), bodyOf(this.state, seat)];
    return at !== undefined && distance(at, position) > OFF_PATH * build.size * scale;
  }

  /** Everyone's inputs for the next tick, if the robot in `seat` is steered with `input`. */
  inputsWith(seat: number, input: Input): (Input | null)[] {
    return this.recordedInputs(this.state.tick).with(seat, input);
  }

  /** Moves on to the `state` that those inputs led to. */
  add(seat: number, { inputs, commands }: TickInputs, state: State): void {
    const [index, input] = [this.state.tick - this.earliestTick, inputs[seat]];
    const next = { state, latest: withLatest(this.present.latest, inputs) };
    if (commands.length > 0 || state.solvedTick !== null) {
      this.begin(next);
      return;
    }
    const recording = this.recordings[seat] ?? [];
    recording.length = index;
    if (input) recording.push({ input, at: bodyOf(state, seat).position });
    [this.present, this.simulated] = [next, []];
    if ((index + 1) % SNAPSHOT_TICKS === 0) this.snapshots.push(next);
    if (index + 1 < REWIND_TICKS + SNAPSHOT_TICKS) return;
    this.snapshots.shift();
    for (const ticks of this.recordings) ticks.splice(0, SNAPSHOT_TICKS);
  }

  /** Runs time back by up to so many ticks. No recording changes. */
  rewind(ticks: number): Snapshot {
    const index = Math.max(0, this.state.tick - ticks - this.earliestTick);
    this.snapshots.length = Math.floor(index / SNAPSHOT_TICKS) + 1;
    let last = this.snapshots.at(-1) as Snapshot;
    if (this.simulated[0] !== last) this.simulated = [last];
    while (this.simulated.length <= index % SNAPSHOT_TICKS) {
      const inputs = this.recordedInputs(last.state.tick);
      last = { state: this.stepper(this.level, last.state, inputs), latest: withLatest(last.latest, inputs) };
      this.simulated.push(last);
    }
    this.present = this.simulated[index % SNAPSHOT_TICKS] as Snapshot;
    return this.present;
  }

  /** For the tick after `tick`. */
  private recordedInputs(tick: number): (Input | null)[] {
    return this.recordings.map((recording) => recording[tick - this.earliestTick]?.input ?? null);
  }

  private begin(start: Snapshot): void {
    [this.present, this.snapshots, this.simulated] = [start, [start], []];
    this.recordings = Array.from({ length: MAX_SEATS }, () => []);
  }
}
