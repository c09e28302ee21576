import { bodyOf, formatHash, hashState, isOpen, RULES_VERSION, sceneOf, TICK_RATE } from '@throughline/sim';
import { expect, test } from 'vitest';
import { eventsOf, play } from '../testing/play.ts';
import { SHOWCASE } from './showcase.ts';

const states = play(SHOWCASE);

test('its script solves it in 15 to 20 seconds, with no shot refused and nothing leaving the world', () => {
  expect(states.at(-1).solvedTick).toBeGreaterThanOrEqual(15 * TICK_RATE);
  expect(states.at(-1).solvedTick).toBeLessThanOrEqual(20 * TICK_RATE);
  expect(eventsOf(states, 'shot').filter(({ refused }) => refused)).toEqual([]);
  expect(eventsOf(states, 'escape')).toEqual([]);
});

test('an endless corridor is open within the first second', () => {
  const [a, b] = sceneOf(SHOWCASE.level, states[TICK_RATE]).portals.filter(isOpen);
  expect(a.at.y).toBeCloseTo(b.at.y);
  expect(a.normal.x * b.normal.x).toBe(-1);
});

test("one robot laps an endless fall in its partner's pair, and is flung across the room when the exit moves", () => {
  const launch = states.findIndex(({ bodies: [flyer] }) => flyer.velocity.x > 12);
  const laps = eventsOf(states.slice(0, launch), 'crossing').filter(({ body, portal }) => body === 0 && portal === 2);
  expect(laps.length).toBeGreaterThan(4);
  const landed = states.slice(launch).find(({ robots }) => robots[0].footing);
  expect(bodyOf(landed, 0).position.x - bodyOf(states[launch], 0).position.x).toBeGreaterThan(11);
});

test('the cube is thrown through a portal', () => {
  const thrown = states.findIndex(({ events }) => events.some(({ type }) => type === 'throw'));
  const [crossing] = eventsOf(states.slice(thrown), 'crossing');
  expect(bodyOf(states[thrown], crossing.body).build.kind).toBe('cube');
});

test('the rules are those of their version', () => {
  expect(
    { version: RULES_VERSION, hash: formatHash(hashState(states.at(-1))) },
    'If the rules changed, raise RULES_VERSION and pin it here with the new hash. ' +
      'If only the showcase or the pilot changed, pin the new hash alone',
  ).toEqual({ version: 4, hash: '2e8fec03' });
});
