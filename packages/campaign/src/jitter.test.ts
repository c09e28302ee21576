import { expect, test } from 'vitest';
import { jittered } from './jitter.ts';
import { playSolution } from './play.ts';
import { fireAt, vec } from './script.ts';
import { PLANTED } from './testing/planted.ts';
import { eventsOf, play } from './testing/play.ts';

const TARGET = vec(23, 2.5);
const chamber = { id: 'range', level: PLANTED.portals(true), solution: [[fireAt('a', TARGET)]] };

function shotOf(played) {
  const states = play(played);
  const [{ from, to }] = eventsOf(states, 'shot');
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return { degrees, tick: states.find(({ events }) => events.some(({ type }) => type === 'shot')).tick };
}

test('shots stray by up to a degree either way, and come up to 300 ms late', () => {
  const exact = shotOf(chamber);
  const shots = Array.from({ length: 20 }, (_, seed) => shotOf(jittered(chamber, seed)));
  const errors = shots.map(({ degrees }) => degrees - exact.degrees);
  const delays = shots.map(({ tick }) => tick - exact.tick);
  expect(Math.min(...errors)).toBeLessThan(-0.5);
  expect(Math.max(...errors)).toBeGreaterThan(0.5);
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1.01);
  expect(Math.max(...delays)).toBeGreaterThan(12);
  expect(Math.max(...delays)).toBeLessThanOrEqual(18);
});

test('the same seed gives the same run', () => {
  expect(playSolution(jittered(chamber, 5))).toEqual(playSolution(jittered(chamber, 5)));
});
