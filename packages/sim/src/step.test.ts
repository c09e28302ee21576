import { expect, test } from 'vitest';
import { hashState, loadLevel, RULES_VERSION, startState, step } from './index.ts';
import { Bench, cube, end, pair, RIGHT, room, spawn } from './testing/bench.ts';
import { GOLDEN, playGolden } from './testing/golden.ts';
import { MAYHEM, mashing, playMayhem } from './testing/mayhem.ts';

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

test('step changes none of its arguments', () => {
  const level = deepFreeze(loadLevel(MAYHEM));
  let state = startState(level, [0, 1]);
  for (const inputs of mashing(1, 600)) state = step(level, deepFreeze(state), deepFreeze(inputs));
  expect(state.tick).toBe(600);
});

test('leaving the contact forces out of a saved state would be caught', () => {
  const level = loadLevel(MAYHEM);
  const [saved, next] = playMayhem(mashing(2, 21)).slice(-2);
  const cold = { ...saved, bodies: saved.bodies.map((body) => ({ ...body, contacts: [] })) };
  expect(hashState(step(level, cold, mashing(2, 21)[20]))).not.toBe(hashState(next));
});

test('the hash sees the last bit of a number, and not the sign of a zero', () => {
  const state = startState(loadLevel(MAYHEM), [0]);
  const withSpin = (spin) => hashState({ ...state, bodies: [{ ...state.bodies[0], spin }] });
  expect(withSpin(1 + Number.EPSILON)).not.toBe(withSpin(1));
  expect(withSpin(-0)).toBe(withSpin(0));
});

test('a state has the same hash once it is saved, even if its level spelled out a field as undefined', () => {
  const { state } = new Bench(room(8, 4), [spawn(3), { type: 'pickup', at: [3, 1.6], pace: 2, tint: undefined }]).run(
    2,
  );
  expect(state.tweaks.guns[0].pace).toBe(2);
  expect(hashState(JSON.parse(JSON.stringify(state)))).toBe(hashState(state));
});

test('a restart puts everything back, keeps the robots, and lets time run on', () => {
  const level = loadLevel(MAYHEM);
  const restarted = step(level, playMayhem(mashing(3, 200)).at(-1), [], [{ type: 'restart' }]);
  expect(restarted).toMatchObject({ tick: 201, startTick: 201 });
  expect(restarted.bodies).toEqual(step(level, startState(level, [0, 1]), []).bodies);
});

test('the golden run gives the golden hash', () => {
  const { hash, crossings } = playGolden();
  expect(crossings).toBeGreaterThan(100);
  expect({ rules: RULES_VERSION, hash }).toEqual(GOLDEN);
});

test('a fling in one corner changes not one bit of a walk in another', () => {
  const shaft = pair(end(35, 1, 90), end(35, 9, 270));
  const walk = (...others) =>
    new Bench(room(40, 8), [spawn(3), cube(5, 1.41), shaft, ...others]).run(90, RIGHT).state.bodies.slice(0, 2);
  expect(walk(cube(35, 5, { id: 'fast', velocity: [0, -50] }))).toEqual(walk());
});
