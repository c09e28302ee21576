import { expect, test } from 'vitest';
import { parOf } from '../../par.ts';
import { play } from '../../testing/play.ts';
import { topShelf } from './top-shelf.ts';

const states = play(topShelf);

test('the cube is carried through a portal', () => {
  const carried = states.filter(({ events, robots }) =>
    events.some((event) => event.type === 'crossing' && robots.some(({ hold }) => hold?.body === event.body)),
  );
  expect(carried).toHaveLength(1);
});

test('par is the solution’s time with a margin, in whole seconds, and a pair for each robot', () => {
  const seconds = (states.length - 1) / 60;
  expect(parOf(topShelf)).toEqual({ ticks: 60 * Math.ceil(1.5 * seconds + 3), portals: 4 });
});
