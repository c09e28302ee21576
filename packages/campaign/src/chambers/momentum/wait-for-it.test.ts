import { expect, test } from 'vitest';
import { after, area, bodyIs, fireAt, holdKeys, isIn, loadLevel, vec, walkTo } from '../../script.ts';
import { play } from '../../testing/play.ts';
import file from './wait-for-it.json' with { type: 'json' };
import { waitForIt } from './wait-for-it.ts';

/** One drop through its own pair, braked to land on the ledge's very end, and a jump from there. */
const HOP = [
  walkTo(9.3),
  fireAt('a', vec(4, 9)),
  walkTo(13),
  fireAt('b', vec(7, 17)),
  holdKeys('left', isIn('me', area(0, 0, 10, 20))),
  holdKeys('left', isIn('me', area(0, 0, 4.8, 14)), { jump: true }),
  holdKeys(null, isIn('me', area(7, 15, 12, 19))),
  holdKeys(
    'left',
    bodyIs('me', ({ velocity }) => velocity.x < 9.7),
  ),
  holdKeys(null, isIn('me', area(9, 0, 30, 11))),
  holdKeys('right', after(300), { jump: true }),
];

const farthestIn = (level) =>
  Math.max(...play({ ...waitForIt, level, solution: [HOP] }).map(({ bodies }) => bodies[0].position.x));

test('the barrier stops a lone robot that jumps as its fling lands', () => {
  const unbarred = loadLevel({ ...file, elements: file.elements.filter(({ id }) => id !== 'barrier') });
  expect(farthestIn(unbarred)).toBeGreaterThan(30);
  expect(farthestIn(waitForIt.level)).toBeLessThan(27);
});
