import {
  AIM_STEPS,
  aimDirection,
  type Button,
  bodyOf,
  clamp,
  dot,
  IDLE,
  type Input,
  inputFrom,
  type Level,
  length,
  robotAt,
  type State,
  unit,
  type Vec,
} from '@throughline/sim';
import type { Chamber } from './chamber.ts';
import type { Action, Goal } from './goals/goal.ts';
import { upOf, type View } from './view.ts';

/** Steps of aim in a tick: half a turn takes 0.4 s, which the eye can follow and a held cube can keep up with. */
const TURN_STEPS = Math.round(AIM_STEPS / 48);

/** Ticks for which the aim rests on its target before a press, so that a spectator sees where a shot will go. */
const STEADY_TICKS = 14;

/** The cosine of the angle past which one direction is behind another: a little over a right angle. */
const BEHIND = -0.2;

type Observation = Omit<View, 'ticks' | 'presses'>;

/**
 * Plays one seat's half of a chamber's solution. It knows nothing but the states that it is shown, so the two pilots
 * can run on different machines. It starts again when the chamber does.
 */
export class Pilot {
  private readonly level: Level;
  private readonly seat: number;
  private readonly goals: readonly Goal[];
  private startTick: number | null = null;
  private goalIndex = 0;
  private ticks = 0;
  private presses = 0;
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

  get goalsMet(): number {
    return this.goalIndex;
  }

  /** The goal being pursued, or undefined once all are met. */
  get goal(): Goal | undefined {
    return this.goals[this.goalIndex];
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
      this.aim = robot.hold?.aim ?? 0;
      this.beginGoal(0);
    }
    const observation = { level: this.level, state, robot, body: bodyOf(state, this.seat), aim: this.aim };
    return this.perform(this.decide(observation), observation);
  }

  private beginGoal(index: number): void {
    this.goalIndex = index;
    this.ticks = 0;
    this.presses = 0;
    this.settledTicks = 0;
    this.steadyTicks = 0;
  }

  private decide(observation: Observation): Action {
    const { goal } = this;
    if (goal === undefined) return {};
    const view = { ...observation, ticks: this.ticks++, presses: this.presses };
    if (!goal.isMet(view)) {
      this.settledTicks = 0;
      return goal.pursue(view);
    }
    this.settledTicks += 1;
    if (this.settledTicks >= goal.settleTicks) this.beginGoal(this.goalIndex + 1);
    return goal.settleTicks === 0 ? this.decide(observation) : {};
  }

  private perform({ move, jump, look, press }: Action, observation: Observation): Input {
    const wanted = inputFrom(
      { aim: look && length(look) > 0 ? this.wayTo(look, observation) : undefined },
      this.aim,
    ).aim;
    this.aim = turnToward(this.aim, wanted);
    this.steadyTicks = (look || press) && this.aim === wanted ? this.steadyTicks + 1 : 0;
    const taps = press && this.steadyTicks >= STEADY_TICKS ? [press] : [];
    if (taps.length > 0) [this.steadyTicks, this.presses] = [0, this.presses + 1];
    const held: Button[] = jump ? [...taps, 'jump'] : taps;
    return inputFrom({ move, held, pressed: observation.robot.footing ? held : taps }, this.aim);
  }

  /** A load is swung over the robot's head, since the other way round would drag it through the floor. */
  private wayTo(look: Vec, { robot, body }: Observation): Vec {
    const isBehind = (way: Vec): boolean => dot(way, unit(look)) < BEHIND;
    return robot.hold && isBehind(aimDirection(this.aim)) && !isBehind(upOf(body)) ? upOf(body) : look;
  }
}

/** One tick's turn, by the shorter way round. */
function turnToward(aim: number, wanted: number): number {
  const half = AIM_STEPS / 2;
  const gap = ((wanted - aim + half) & (AIM_STEPS - 1)) - half;
  return (aim + clamp(gap, -TURN_STEPS, TURN_STEPS)) & (AIM_STEPS - 1);
}
