// The catch: the hall looks endless, because its two ends are portals that face each other. The way on is to stop, and
// drop through its floor; and the exit on the left is reached by going right.
// Teaches walking, jumping and fixed portals.

import { area, type Chamber, dropAt, hasCrossed, jumpOnto, loadLevel, vec, walkThrough, walkTo } from '../../script.ts';
import file from './you-again.json' with { type: 'json' };

const GALLERY = area(10, 2, 22, 7);
const EXIT_ROOM = area(3, 2, 9, 7);

const route = [
  walkThrough('right', hasCrossed('me', 1)),
  dropAt(12, GALLERY),
  jumpOnto(vec(17, 3)),
  jumpOnto(vec(20, 4)),
  walkThrough('right', EXIT_ROOM),
  walkTo(6.8),
];

export const youAgain: Chamber = {
  id: 'you-again',
  level: loadLevel(file),
  story: 'One errand today: water the fern. It is four metres away. I have found a faster route.',
  isTeaching: true,
  solution: [route],
};
