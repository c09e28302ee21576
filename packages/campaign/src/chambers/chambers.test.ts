import { bodyOf, formatHash, hashState, isSolidAt, RULES_VERSION, startState, vec } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { eventsOf, lateBy, play } from '../testing/play.ts';
import { CHAMBERS } from './index.ts';

/** A letter's width, as a share of its height. */
const LETTER_WIDTH = 0.55;

const runs = Object.fromEntries(CHAMBERS.map((chamber) => [chamber.id, play(chamber)]));

describe.each(CHAMBERS)('$id', (chamber) => {
  const { file, grid } = chamber.level;
  const signs = file.elements.filter(({ type }) => type === 'sign');

  test('is solved by its script, with no shot refused and nothing leaving the world', () => {
    const states = runs[chamber.id];
    expect(eventsOf(states, 'solved')).toHaveLength(1);
    expect(eventsOf(states, 'shot').filter(({ refused }) => refused)).toEqual([]);
    expect(eventsOf(states, 'escape')).toEqual([]);
  });

  test.each([0, 1])('is not solved by the half for seat %i alone', (seat) => {
    expect(play(chamber, { seats: [seat] }).at(-1).solvedTick).toBeNull();
  });

  test.each([6, 15, 30])('is solved when each pilot sees its partner %i ticks late', (ticks) => {
    const states = play(chamber, { see: lateBy(ticks) });
    expect(eventsOf(states, 'solved')).toHaveLength(1);
    expect(eventsOf(states, 'escape')).toEqual([]);
  });

  test('has a place of its own for each of four robots', () => {
    const { bodies } = startState(chamber.level, [0, 1, 2, 3]);
    const places = bodies
      .slice(0, 4)
      .map(({ position }) => position.x)
      .sort((a, b) => a - b);
    expect(Math.min(...places.slice(1).map((x, index) => x - places[index]))).toBeGreaterThan(1.2);
  });

  test('shows its number', () => {
    expect(signs.map(({ text }) => text)).toContain(String(CHAMBERS.indexOf(chamber) + 1).padStart(2, '0'));
  });

  test('has every sign wholly over air', () => {
    const hidden = signs.filter(({ at: [x, y], text, size }) =>
      Array.from({ length: text.length + 1 }, (_, edge) => x + (edge - text.length / 2) * LETTER_WIDTH * size).some(
        (edge) => isSolidAt(grid, vec(edge, y - size / 2)) || isSolidAt(grid, vec(edge, y + size / 2)),
      ),
    );
    expect(hidden).toEqual([]);
  });
});

test('the cube on the top shelf is carried through a portal', () => {
  const carried = runs['top-shelf'].filter(({ events, robots }) =>
    events.some((event) => event.type === 'crossing' && robots.some(({ hold }) => hold?.body === event.body)),
  );
  expect(carried).toHaveLength(1);
});

test.each([0, 1])('the long way down flings seat %i across the gap at three times a run', (seat) => {
  const states = runs['long-way-down'];
  const launch = states.findIndex(({ events }) =>
    events.some((event) => event.type === 'crossing' && event.body === seat && event.exitSpeed > 21),
  );
  expect(launch).toBeGreaterThan(0);
  const landed = states.slice(launch).find(({ robots }) => robots[seat].footing);
  expect(bodyOf(landed, seat).position.x - bodyOf(states[launch], seat).position.x).toBeGreaterThan(18);
});

test('the rules are those of their version', () => {
  const hashes = Object.fromEntries(CHAMBERS.map(({ id }) => [id, formatHash(hashState(runs[id].at(-1)))]));
  expect(
    { version: RULES_VERSION, hashes },
    'If the rules changed, raise RULES_VERSION and pin it here with the new hashes. ' +
      'If only a chamber, a solution or the pilot changed, pin the new hashes alone',
  ).toEqual({
    version: 2,
    hashes: { 'top-shelf': '573f8143', 'long-way-down': '25bfd98d', 'after-you': '9c86b657' },
  });
});
