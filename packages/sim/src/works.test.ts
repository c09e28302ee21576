import { expect, test } from 'vitest';
import { elementSchema } from './elements/registry.ts';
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

test('the works has every element but the exit, which would end the orders', () => {
  const types = elementSchema.options.map(({ shape }) => shape.type.value);
  expect(types.filter((type) => !WORKS.elements.some((element) => element.type === type))).toEqual(['exit']);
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
