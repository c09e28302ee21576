import { FIRST_CO_OP_CHAMBER } from '@throughline/campaign';
import { AIM_STEPS, add, BUTTON, leftOf, MOVE_STEPS, startState, times, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { PlayerInput } from './player-input.ts';
import { pushOf } from './stick.ts';

const START = startState(FIRST_CO_OP_CHAMBER.level, [0]);
const mirrored = ({ x, y }) => vec(-x, y);

/** `down` is the robot's, in eighths of a turn from +x. */
function controller(directionOf = (way) => way, down = 6) {
  const state = { ...START, bodies: START.bodies.map((body) => ({ ...body, down })) };
  const playerInput = new PlayerInput({ directionOf, pointAt: (pointer) => add(state.bodies[0].position, pointer) });
  return { playerInput, read: () => playerInput.read(state, 0, 0) };
}

test('a tap between two ticks counts for one, aimed where it was made', () => {
  const { playerInput, read } = controller();
  playerInput.aim = { pointer: vec(0, 5) };
  playerInput.press('Mouse0', 'fireA');
  playerInput.releaseCode('Mouse0');
  playerInput.aim = { pointer: vec(-5, 0) };
  expect(read()).toMatchObject({ pressed: BUTTON.fireA, aim: AIM_STEPS / 4 });
  expect(read()).toMatchObject({ pressed: 0, held: 0, aim: AIM_STEPS / 2 });
});

test('an action lasts until its last key is up, or everything is released', () => {
  const { playerInput, read } = controller();
  playerInput.press('KeyD', 'right');
  playerInput.press('ArrowRight', 'right');
  playerInput.releaseCode('KeyD');
  expect([read(), read(), read()].at(-1).moveX).toBe(MOVE_STEPS);
  playerInput.steer('touch', vec(1, 0));
  playerInput.releaseAll();
  expect(read().moveX).toBe(0);
});

test('in a mirrored, zoomed view, a stick runs and aims the way it points on the screen', () => {
  const { playerInput, read } = controller((way) => times(mirrored(way), 3));
  playerInput.steer('pad', vec(0.25, 0));
  playerInput.aim = { along: vec(1, 1) };
  expect(read()).toMatchObject({ moveX: -32, aim: (3 * AIM_STEPS) / 8 });
});

test.each([
  ['on a floor', undefined, 6, { pressed: BUTTON.jump, moveX: 0, moveY: 0 }],
  ['on a wall', undefined, 0, { pressed: 0, moveX: 0, moveY: MOVE_STEPS }],
  ['on a wall that the camera shows as a floor', leftOf, 0, { pressed: BUTTON.jump, moveX: 0, moveY: 0 }],
  ['on a floor that the camera shows as a wall', leftOf, 6, { pressed: 0, moveX: -MOVE_STEPS, moveY: 0 }],
])('up jumps only if the robot is upright on the screen: %s', (_, directionOf, down, input) => {
  const { playerInput, read } = controller(directionOf, down);
  playerInput.press('KeyW', 'up');
  expect(read()).toMatchObject(input);
});

test('a worn stick at rest pushes nothing, and a stick that falls a little short pushes fully', () => {
  expect(pushOf(vec(0.15, 0.1))).toEqual(vec(0, 0));
  expect(pushOf(vec(0.9, 0))).toEqual(vec(1, 0));
});
