import { signal } from '@preact/signals';
import { isChamber, Pilot, type Playable, seatsOf } from '@throughline/campaign';
import { describeFailure, type Input, type Solution, type State, solutionInputs, TICK_RATE } from '@throughline/sim';
import { LocalGame } from './local-game.ts';

/** Ticks between solving the level and starting it again: long enough for the confetti to fall. */
const RESTART_TICKS = 1.5 * TICK_RATE;

export const hasSolution = (playable: Playable): boolean =>
  isChamber(playable) || playable.level.file.solution !== undefined;

/** A level's solution, played over and over: behind the home screen, or for a player who is stuck. */
export class Demo extends LocalGame {
  readonly seat = null;
  /** A sentence, once a recorded solution has run out with the level unsolved. */
  readonly failure = signal<string | null>(null);
  private inputsAfter = this.begin();

  /** Expects a level that `hasSolution`. */
  constructor(playing: Playable) {
    super(isChamber(playing) ? playing : { ...playing, players: playing.level.file.solution?.players.length });
  }

  override update(now: number): void {
    super.update(now);
    const { tick, solvedTick } = this.state;
    if (solvedTick === null || tick < solvedTick + RESTART_TICKS) return;
    this.enter(this.playing);
    this.inputsAfter = this.begin();
  }

  protected inputs(): Input[] {
    return this.inputsAfter(this.state);
  }

  private begin(): (state: State) => Input[] {
    const { playing } = this;
    if (isChamber(playing)) {
      const pilots = seatsOf(playing).map((seat) => new Pilot(playing, seat));
      return (state) => pilots.map((pilot) => pilot.next(state));
    }
    const solution = playing.level.file.solution as Solution;
    const recorded = solutionInputs(solution);
    return ({ solvedTick }) => {
      const { done, value } = recorded.next();
      if (done && solvedTick === null) this.failure.value = describeFailure(solution);
      return value ?? [];
    };
  }
}
