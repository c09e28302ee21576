// Adds a person's errors of aim and timing to a solution. A chamber that is still solved needs no quick reflexes.

import { addTimes, direction, leftOf, times, toRadians, type Vec } from '@throughline/sim';
import type { Chamber } from './chamber.ts';
import type { Goal } from './goals/goal.ts';
import { type Random, seededRandom } from './random.ts';
import type { View } from './view.ts';

/** Degrees, either way. Across a room of 15 m that is 0.26 m: about ten pixels of a pointer's travel. */
const AIM_ERROR = 1;

/** Ticks at most before a goal is begun, on top of the pilot's own pause: people take about 300 ms to react. */
const HESITATION_TICKS = 18;

/** Seconds, early or late, in a move that a person can see coming, such as a jump from an edge. */
const TIMING_ERROR = 0.05;

/** The number of tries at one goal that each have an error of aim of their own. Later tries repeat them. */
const TRIES = 8;

export function jittered(chamber: Chamber, seed: number): Chamber {
  const random = seededRandom(seed);
  const jitterPart = (goals: readonly Goal[]): Goal[] =>
    goals.map((goal, index) => jitterGoal(goal, goals[index - 1]?.settleTicks === 0, random));
  const [first, second] = chamber.solution;
  return { ...chamber, solution: second ? [jitterPart(first), jitterPart(second)] : [jitterPart(first)] };
}

/** A goal that `followsOn` from held keys has no hesitation, since a player would not stop running there. */
function jitterGoal(goal: Goal, followsOn: boolean, random: Random): Goal {
  const hesitation = followsOn ? 0 : Math.round(random.between(0, HESITATION_TICKS));
  const lead = random.between(-TIMING_ERROR, TIMING_ERROR);
  const errors = Array.from({ length: TRIES }, () => toRadians(random.between(-AIM_ERROR, AIM_ERROR)));
  const misjudged = ({ body, ticks, ...rest }: View): View => ({
    ...rest,
    ticks: ticks - hesitation,
    body: { ...body, position: addTimes(body.position, body.velocity, lead) },
  });
  return {
    ...goal,
    isMet: (view) => goal.isMet({ ...view, ticks: view.ticks - hesitation }),
    pursue(view) {
      if (view.ticks < hesitation) return {};
      const action = goal.pursue(misjudged(view));
      return { ...action, look: action.look && turnedBy(action.look, errors[view.presses % TRIES] as number) };
    },
  };
}

function turnedBy(way: Vec, angle: number): Vec {
  const { x, y } = direction(angle);
  return addTimes(times(way, x), leftOf(way), y);
}
