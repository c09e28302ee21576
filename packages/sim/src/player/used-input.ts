// Which parts of an input the game acts on. The rest is in no state, so a wrong guess at it needs no rollback.

import type { Robot } from '../model/robot.ts';
import { BUTTON, IDLE, type Input } from './input.ts';

/** The presses whose target the aim picks. A throw needs a load, and a robot with one always uses its aim. */
const AIMED = BUTTON.fireA | BUTTON.fireB | BUTTON.grab;

/**
 * All that `step` sees of a robot's input: the aim only while it holds, shoots or grabs, and the jump key only while
 * letting go would cut a jump short. With no input, a robot stands still and keeps its load where it is.
 */
export function usedInput(robot: Robot, input: Input | null | undefined): Input {
  if (!input) return robot.hold ? { ...IDLE, aim: robot.hold.aim } : IDLE;
  const { moveX, moveY, pressed, order } = input;
  const aim = robot.hold !== null || (pressed & AIMED) !== 0 ? input.aim : 0;
  const held = robot.flight === 'rising' ? input.held & BUTTON.jump : 0;
  return order ? { moveX, moveY, aim, held, pressed, order } : { moveX, moveY, aim, held, pressed };
}

/** By seat, the last input that each player gave. It shows where their robots aim. One tick's inputs will do. */
export type LatestInputs = readonly (Input | null | undefined)[];

/** Adds a tick's inputs. A seat that has none keeps its last, so a robot without its player goes on aiming one way. */
export function withLatest(latest: LatestInputs, inputs: LatestInputs): LatestInputs {
  const all = latest.slice();
  for (let seat = 0; seat < inputs.length; seat++) all[seat] = inputs[seat] ?? latest[seat];
  return all;
}

/** Where a robot is seen to aim, in the steps of `Input.aim`. */
export function aimOf(robot: Robot, latest: LatestInputs): number {
  return robot.hold?.aim ?? latest[robot.seat]?.aim ?? 0;
}
