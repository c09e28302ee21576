import {
  AIM_STEPS,
  bodyOf,
  clamp,
  IDLE,
  type Input,
  inputFrom,
  type Level,
  robotAt,
  type State,
  vec,
} from '@throughline/sim';
import type { Chamber } from './chamber.ts';
import type { View } from './conditions.ts';
import type { Action, Goal } from './goals.ts';

/** Steps of aim in a tick: half a turn takes 0.4 s, which the eye can follow and a held cube can keep up with. */
const TURN_STEPS = Math.round(AIM_STEPS / 48);

/** Ticks for which the aim rests on its target before a press, so that a watcher sees where a shot will go. */
const STEADY_TICKS = 14;

/**
 * Plays one seat's half of a chamber's solution. It knows nothing but the states that it is shown, so the two pilots
 * can run on different machines. It starts again when the chamber does.
 */
export class Pilot {
  private readonly level: Level;
  private readonly seat: number;
  private readonly goals: readonly Goal[];
  private startTick: number | null = null;
  private goalsMet = 0;
  private settledTicks = 0;
  private steadyTicks = 0;
  private aim = 0;

  constructor(chamber: Chamber, seat: number) {
    const goals = chamber.solution[seat];
    if (goals === undefined) throw new RangeError(`The solution of "${chamber.id}" has no part for seat ${seat}`);
    this.level = chamber.level;
    this.seat = seat;
    this.goals = goals;
  }

  /** The input for the tick that follows `state`. Call it once for each tick. */
  next(state: State): Input {
    const robot = robotAt(state, this.seat);
    if (robot === undefined) {
      // A robot that joins again does so at its spawn.
      this.startTick = null;
      return IDLE;
    }
    if (state.startTick !== this.startTick) {
      this.startTick = state.startTick;
      this.aim = robot.aim;
      this.beginGoal(0);
    }
    return this.perform(this.decide({ level: this.level, state, robot, body: bodyOf(state, this.seat) }));
  }

  private beginGoal(index: number): void {
    this.goalsMet = index;
    this.settledTicks = 0;
    this.steadyTicks = 0;
  }

  private decide(view: View): Action {
    const goal = this.goals[this.goalsMet];
    if (goal === undefined) return {};
    if (!goal.isMet(view)) {
      this.settledTicks = 0;
      return goal.pursue(view);
    }
    this.settledTicks += 1;
    if (this.settledTicks >= goal.settleTicks) this.beginGoal(this.goalsMet + 1);
    return {};
  }

  private perform({ steer = 0, look, press }: Action): Input {
    const wanted = inputFrom({ aim: look }, this.aim).aim;
    this.aim = turnToward(this.aim, wanted);
    this.steadyTicks = press && this.aim === wanted ? this.steadyTicks + 1 : 0;
    const pressed = press && this.steadyTicks > 0 && this.steadyTicks % STEADY_TICKS === 0 ? [press] : [];
    return inputFrom({ move: vec(steer, 0), held: pressed, pressed }, this.aim);
  }
}

/** One tick's turn, by the shorter way round. */
function turnToward(aim: number, wanted: number): number {
  const half = AIM_STEPS / 2;
  const gap = ((wanted - aim + half) & (AIM_STEPS - 1)) - half;
  return (aim + clamp(gap, -TURN_STEPS, TURN_STEPS)) & (AIM_STEPS - 1);
}
