import { type Command, type Input, type State, usedInput } from '@throughline/sim';

/** By seat, with null for an empty one. */
export type Inputs = readonly (Input | null)[];

/** All that went into one tick. A state and the inputs of the ticks after it give every later state. */
export interface TickInputs {
  readonly inputs: Inputs;
  readonly commands: readonly Command[];
}

/** The prediction for a player whose input has not come: the same keys held, and no new press. */
export function stillHolding(input: Input): Input {
  const { moveX, moveY, aim, held } = input;
  return isEventful(input) ? { moveX, moveY, aim, held, pressed: 0 } : input;
}

/** Whether an input has a press or a sandbox command, which must happen exactly once, however late. */
export const isEventful = ({ pressed, order }: Input): boolean => pressed !== 0 || order !== undefined;

function isSameInput(a: Input, b: Input): boolean {
  const hasSameKeys = a.moveX === b.moveX && a.moveY === b.moveY && a.held === b.held && a.pressed === b.pressed;
  return hasSameKeys && a.aim === b.aim && (a.order === b.order || JSON.stringify(a.order) === JSON.stringify(b.order));
}

/** Whether two lists of inputs are sure to lead from a state to the same next one. */
export function haveSameEffect({ robots }: State, a: Inputs, b: Inputs): boolean {
  return robots.every((robot) => isSameInput(usedInput(robot, a[robot.seat]), usedInput(robot, b[robot.seat])));
}
