import { expect, test } from 'vitest';
import { loadLevel, startState, step, withRollback } from './index.ts';
import { meddling, WORKS } from './testing/works.ts';

const level = loadLevel(WORKS);

function eventsOf(stepper, seed, ticks) {
  let state = startState(level, [0, 1]);
  return meddling(seed, ticks).flatMap((inputs) => {
    state = stepper(level, state, inputs);
    return state.events.map(({ type }) => type);
  });
}

// The golden hash pins the works, so it takes no new elements. elements/examples.test.ts plays every type.
test('the works has 32 types of element, and no exit, which would make it refuse sandbox commands', () => {
  expect(new Set(WORKS.elements.map(({ type }) => type)).size).toBe(32);
  expect(level.isSandbox).toBe(true);
});

test('every element and order survives a rollback on every tick', () => {
  expect(eventsOf(withRollback(), 4, 600)).toEqual(expect.arrayContaining(['switch', 'spawn', 'crossing']));
});

test('no element or order pushes a body out of the level', () => {
  const seeds = Array.from({ length: Math.ceil(Number(process.env.RUNS) / 33) }, (_, seed) => seed);
  const events = new Set(
    seeds.flatMap((seed) => eventsOf(step, seed, 1500).map((type) => (type === 'escape' ? `escape ${seed}` : type))),
  );
  expect([...events]).toEqual(expect.arrayContaining(['loss', 'launch', 'bounce', 'dispense', 'pull', 'press']));
  expect([...events].filter((type) => type.startsWith('escape'))).toEqual([]);
});
