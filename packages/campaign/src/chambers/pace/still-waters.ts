// The catch: the floor is one wide portal. Whoever falls in comes out at quarter pace, and can then walk across, because a
// portal is solid to a body that it can't slow any further. But such a robot is too slow for the belt beyond. So one
// robot falls in on purpose, and ferries the other over on its head.
// The belt has a low roof, because a slow robot could otherwise hop along it and hardly touch it. It is down a shaft, so
// that nobody arrives at more than a run.
// One robot fails because it can't cross without being slowed, and a respawn puts it back on the near side.

import {
  all,
  area,
  type Chamber,
  dropAt,
  isStanding,
  isStill,
  jumpOnto,
  loadLevel,
  partnerIsIn,
  topOf,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import { hasPace } from './has-pace.ts';
import file from './still-waters.json' with { type: 'json' };

const FAR_SHORE = area(21, 6, 27, 12);
const BELOW = area(23, 2, 40, 4);
const EXIT_ROOM = area(23, 2, 26, 5);

const boat = [
  dropAt(8, hasPace('me', 0.25)),
  walkTo(8),
  jumpOnto(vec(6.2, 7)),
  walkTo(4.5),
  waitUntil(all(partnerIsIn(area(3.9, 8.5, 5.1, 9.2)), isStanding('partner'), isStill('partner'))),
  walkTo(21.3),
  waitUntil(partnerIsIn(BELOW)),
  jumpOnto(vec(22.5, 7)),
  walkTo(26.5),
  waitUntil(partnerIsIn(EXIT_ROOM)),
  dropAt(28, BELOW),
  walkTo(25.4),
];

const passenger = [
  walkTo(3),
  waitUntil(all(hasPace('partner', 0.25), partnerIsIn(area(4, 7, 5, 8)), isStill('partner'))),
  jumpOnto(topOf('partner')),
  waitUntil(partnerIsIn(FAR_SHORE)),
  dropAt(28, BELOW),
  walkTo(39),
  walkTo(23.8),
];

export const stillWaters: Chamber = {
  id: 'still-waters',
  level: loadLevel(file),
  story: 'There is no bridge on this route, so I have marked it as scenic.',
  keyElements: ['far-plate'],
  solution: [boat, passenger],
};
