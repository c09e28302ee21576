import { toVec } from '../level/fields.ts';
import { direction, toRadians } from '../maths/exact.ts';
import { ZERO } from '../maths/vec.ts';
import { type Button, IDLE, type Input, inputFrom } from '../player/input.ts';
import type { Script } from './read.ts';

/** Yields a script's input for each tick, without end. A press lasts one tick; the rest lasts until a step changes it. */
export function* playScript(script: Script): Generator<Input, never> {
  let input = IDLE;
  let move = ZERO;
  let held: readonly Button[] = [];
  for (let tick = 0; ; tick++) {
    const step = script.get(tick);
    if (step === undefined && input.pressed === 0) {
      yield input;
      continue;
    }
    // As on a keyboard, a button that starts being held also counts as pressed.
    const pressed = [...(step?.press ?? []), ...(step?.hold ?? []).filter((button) => !held.includes(button))];
    const aim = step?.aim === undefined ? undefined : direction(toRadians(step.aim));
    move = step?.move ? toVec(step.move) : move;
    held = step?.hold ?? held;
    input = inputFrom({ move, aim, held, pressed }, input.aim);
    yield input;
  }
}
