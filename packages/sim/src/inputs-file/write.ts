import { AIM_STEPS, BUTTON, type Button, IDLE, type Input, MOVE_STEPS } from '../player/input.ts';
import { TICK_RATE } from '../time.ts';
import { INPUTS_FORMAT, type InputsFile, type Step } from './read.ts';

/** Three decimals tell every tick, step of aim and step of movement from its neighbours. */
const rounded = (value: number): number => Math.round(value * 1000) / 1000;

const buttonsIn = (bits: number): Button[] => (Object.keys(BUTTON) as Button[]).filter((name) => bits & BUTTON[name]);

/**
 * The inputs file that plays these inputs, given for each seat tick by tick. A file can't hold a button down without
 * pressing it, so such a button is left up.
 */
export function inputsFileOf(seats: readonly (readonly Input[])[]): InputsFile {
  return { format: INPUTS_FORMAT, players: seats.map((inputs) => ({ steps: stepsOf(inputs) })) };
}

function stepsOf(inputs: readonly Input[]): Step[] {
  let before = IDLE;
  return inputs.flatMap((input, tick) => {
    const { moveX, moveY, aim, pressed } = input;
    const held = input.held & (before.held | pressed);
    const taps = pressed & ~(held & ~before.held);
    const changes: Omit<Step, 'time'> = {};
    if (moveX !== before.moveX || moveY !== before.moveY) {
      changes.move = [rounded(moveX / MOVE_STEPS), rounded(moveY / MOVE_STEPS)];
    }
    if (aim !== before.aim) changes.aim = rounded((360 * aim) / AIM_STEPS);
    if (held !== before.held) changes.hold = buttonsIn(held);
    if (taps !== 0) changes.press = buttonsIn(taps);
    before = { ...input, held };
    return Object.keys(changes).length > 0 ? [{ time: rounded(tick / TICK_RATE), ...changes }] : [];
  });
}
