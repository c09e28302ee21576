import { expect, test } from 'vitest';
import { play } from '../../testing/play.ts';
import { topShelf } from './top-shelf.ts';

const states = play(topShelf);

test('the cube is carried through a portal', () => {
  const carried = states.filter(({ events, robots }) =>
    events.some((event) => event.type === 'crossing' && robots.some(({ hold }) => hold?.body === event.body)),
  );
  expect(carried).toHaveLength(1);
});
