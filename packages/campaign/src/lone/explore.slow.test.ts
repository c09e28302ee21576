import { loadLevel, startState, step } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { PLANTED } from '../testing/planted.ts';
import { puzzle } from '../testing/puzzles.ts';
import { isSolvedAlone } from '../testing/soundness.ts';
import { exploreAlone } from './explore.ts';

const EFFORT = { seed: 1, ticks: 10_000 };

function eventsAlong(level, { seat, inputs }) {
  let state = startState(level, [seat]);
  return inputs.flatMap((input) => {
    state = step(level, state, Array(seat + 1).fill(input));
    return state.events;
  });
}

describe.each([
  { way: 'walking', sign: ({ type }) => type === 'jump' },
  { way: 'portals', sign: ({ type }) => type === 'crossing' },
  { way: 'cube', sign: ({ type }) => type === 'switch' },
  { way: 'fling', sign: ({ exitSpeed }) => exitSpeed > 15 },
  { way: 'frames', sign: ({ type }) => type === 'link' },
  { way: 'respawn', sign: ({ type }) => type === 'loss' },
])('a level that is open to $way', ({ way, sign }) => {
  test('is finished, by inputs that do it again from the start', () => {
    const level = PLANTED[way](true);
    const events = eventsAlong(level, exploreAlone(level, EFFORT).route);
    expect(events.some(sign)).toBe(true);
    expect(events.at(-1)).toEqual({ type: 'solved' });
  });

  test('is not finished once that way is shut', () => {
    expect(exploreAlone(PLANTED[way](false), { ...EFFORT, ticks: 2500 }).route).toBeNull();
  });
});

test.each(['beam-relay', 'kick-off', 'two-bridges'])('it finishes %s', (name) => {
  expect(isSolvedAlone(puzzle(`tuned/${name}`), { ...EFFORT, ticks: 20_000 })).toBe(true);
});

test('it starts from every spawn', () => {
  const { file } = PLANTED.walking(false);
  const elements = [...Array(3).fill(file.elements[0]), { type: 'spawn', at: [15, 1.6] }, file.elements[1]];
  expect(exploreAlone(loadLevel({ ...file, elements }), EFFORT).route.seat).toBe(3);
});

test('the seed decides the route', () => {
  const routeWith = (seed) => exploreAlone(PLANTED.portals(true), { ...EFFORT, seed }).route;
  expect(routeWith(1)).toEqual(routeWith(1));
  expect(routeWith(2)).not.toEqual(routeWith(1));
});
