import { expect, test } from 'vitest';
import { loadLevel, startState, step, vec } from './index.ts';
import { cube, end, pair, room, spawn } from './testing/bench.ts';
import { brawl } from './testing/brawl.ts';
import { referee } from './testing/invariants.ts';
import { Tally } from './testing/tally.ts';

const TICKS = 400;

/** Rooms are played until everything has been put to work, which takes 25 from the first seed. */
const MAX_ROOMS = 120;

test('random rooms put every element and rule to work, and nothing escapes, sticks, gains speed or fails a rollback', () => {
  const [tally, first] = [new Tally(), 1 + MAX_ROOMS * (Number(process.env.SEED ?? 1) - 1)];
  for (let seed = first; tally.missing.length > 0 && seed < first + MAX_ROOMS; seed++) {
    expect(brawl(seed, TICKS, tally)).toEqual([]);
  }
  expect(tally.missing).toEqual([]);
});

test('a cube that is carried into a pair which takes all of its speed stops there, as in room 252', () => {
  expect(brawl(252, 620, new Tally())).toEqual([]);
});

test('a robot that crosses two pairs in one substep stops at a wall just past the second, as in room 3771', () => {
  expect(brawl(3771, 230, new Tally())).toEqual([]);
});

test('a brawl notices a step that depends on something outside the state', () => {
  let calls = 0;
  const counting = (...given) => ({ ...step(...given), shots: ++calls });
  expect(brawl(5, TICKS, new Tally(), counting)).toEqual(['seed 5, tick 100: a rollback gave another hash']);
});

test('the referee notices each kind of fault', () => {
  const level = loadLevel({
    format: 1,
    rows: room(8, 4),
    elements: [spawn(2), cube(5, 3), pair(end(7, 1, 90), end(7, 5, 270)), { type: 'veil', at: [3.5, 3] }],
  });
  const state = step(level, startState(level, []), []);
  const judge = (body, events = [], ticks = 1) =>
    Array(ticks)
      .fill({ ...state, events, bodies: [{ ...state.bodies[0], ...body }] })
      .flatMap(referee(level));
  expect(judge({})).toEqual([]);
  expect(judge({ velocity: vec(Number.NaN, 0) })).toEqual(['a number is not finite']);
  expect(judge({ position: vec(5, 1.1) }, [], 60)).toEqual(['body 5 is stuck in a wall']);
  expect(judge({ position: vec(3.2, 3) }, [], 60)).toEqual(['body 5 is stuck in a veil']);
  expect(judge({}, [{ type: 'escape', body: 5 }])).toEqual(['body 5 escaped']);
  expect(judge({}, [{ type: 'crossing', body: 5, portal: 12, entrySpeed: 3, exitSpeed: 3.001 }])).toEqual([
    'body 5 came out at the wrong speed',
  ]);
});
