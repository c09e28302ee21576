import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLevel, startState, step, vec } from './index.ts';
import { cube, end, pair, room, spawn } from './testing/bench.ts';
import { brawl, referee } from './testing/invariants.ts';

/** Each case is one room. At 2,000 runs, as in the long tests, that makes over a million ticks. */
const [TICKS, SHARE_OF_RUNS] = [1000, 0.6];

test('in random rooms, with players who mash every button, nothing escapes, sticks in a wall or gains speed', () => {
  let crossings = 0;
  const numRuns = Math.ceil(fc.readConfigureGlobal().numRuns * SHARE_OF_RUNS);
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
      const { state, faults } = brawl(seed, TICKS);
      crossings += state.bodies.reduce((sum, body) => sum + body.crossings, 0);
      expect(faults, `tick ${state.tick}`).toEqual([]);
    }),
    { numRuns },
  );
  expect(crossings / numRuns).toBeGreaterThan(5);
});

test('the referee notices each kind of fault', () => {
  const level = loadLevel({
    format: 1,
    rows: room(8, 4),
    elements: [spawn(2), cube(5, 3), pair(end(7, 1, 90), end(7, 5, 270))],
  });
  const state = step(level, startState(level, []), []);
  const judge = (body, events = [], tick = 1) =>
    referee(level)({ ...state, tick, events, bodies: [{ ...state.bodies[0], ...body }] });
  expect(judge({})).toEqual([]);
  expect(judge({ velocity: vec(Number.NaN, 0) })).toEqual(['a number is not finite']);
  expect(judge({ position: vec(5, 1.1) }, [], 60)).toEqual(['body 5 is stuck in a wall']);
  expect(judge({}, [{ type: 'escape', body: 5 }])).toEqual(['body 5 escaped']);
  expect(judge({}, [{ type: 'crossing', body: 5, portal: 12, entrySpeed: 3, exitSpeed: 3.001 }])).toEqual([
    'body 5 came out at the wrong speed',
  ]);
});
