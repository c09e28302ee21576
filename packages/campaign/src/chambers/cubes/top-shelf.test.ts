import { expect, test } from 'vitest';
import { area, fireAt, isIn, partnerIsIn, vec, waitUntil, walkThrough, walkTo } from '../../script.ts';
import { play } from '../../testing/play.ts';
import { topShelf } from './top-shelf.ts';

const states = play(topShelf);

test('the cube is carried through a portal', () => {
  const carried = states.filter(({ events, robots }) =>
    events.some((event) => event.type === 'crossing' && robots.some(({ hold }) => hold?.body === event.body)),
  );
  expect(carried).toHaveLength(1);
});

test('a robot can’t keep the way to the exit open by standing in it', () => {
  const upstairs = area(1, 10, 27, 15);
  const goUp = walkThrough('left', upstairs);
  const wedge = [
    fireAt('a', vec(1, 2)),
    fireAt('b', vec(27, 11.5)),
    goUp,
    walkTo(20.5),
    waitUntil(partnerIsIn(upstairs)),
  ];
  const holder = [walkTo(24), waitUntil(isIn('partner', area(20, 10, 21, 12))), walkTo(21)];
  const path = play({ ...topShelf, solution: [wedge, holder] }).map(({ bodies }) => bodies[0].position);
  expect(path.some(({ x, y }) => Math.abs(x - 20.5) < 0.3 && y > 10)).toBe(true);
  expect(path.at(-1).y).toBeLessThan(2);
});
