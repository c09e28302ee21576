// The catch: the top floor is 16 m up, no portal can point at it, and a giant jumps three. But a giant's jump is short only
// because it falls so hard. A mouse on its head leaves at the same speed, with an eighth of the gravity. The mouse can't climb
// up there, so it drops from a portal, and it must leave its wide end downstairs to fetch the giant by.
// One robot fails because no floor downstairs takes a portal, and the one upstairs can't be seen from below.

import {
  after,
  all,
  area,
  type Chamber,
  centreOf,
  fireAt,
  hasPortal,
  hasScale,
  holdKeys,
  isIn,
  isStanding,
  isStill,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './tall-story.json' with { type: 'json' };

const EAST_WALL = vec(30, 4);
const [OVERHEAD, UPSTAIRS] = [vec(22, 9), vec(25.5, 18)];
const TOP_FLOOR = area(22.3, 18, 32, 20);
const CLEAR_OF_SILL = area(10, 6, 21.5, 12);
const HEAD = area(19, 4.3, 22, 4.8);

const giant = [
  fireAt('a', vec(2, 3)),
  fireAt('b', vec(6, 8)),
  walkThrough('left', hasScale('me', 2)),
  waitUntil(hasScale('partner', 0.5)),
  waitUntil(partnerIsIn(area(27, 2, 30, 3))),
  walkTo(20.4),
  waitUntil(partnerIsIn(HEAD)),
  holdKeys(null, partnerIsIn(area(10, 12, 22, 22)), { jump: true }),
  waitUntil(hasPortal('partner', 'a', UPSTAIRS)),
  walkThrough('right', hasScale('me', 1)),
  holdKeys(null, after(2)),
  walkTo(29.5),
];

const mouse = [
  fireAt('b', EAST_WALL),
  fireAt('a', OVERHEAD),
  walkThrough('right', CLEAR_OF_SILL),
  holdKeys(null, isStanding('me')),
  walkTo(28.5),
  waitUntil(all(partnerIsIn(area(19.8, 2, 21, 4)), isStill('partner'))),
  walkThrough('right', CLEAR_OF_SILL),
  walkTo(centreOf('partner')),
  holdKeys(null, isIn('me', area(10, 8.5, 22, 22))),
  walkThrough('right', TOP_FLOOR),
  walkTo(27.5),
  fireAt('a', UPSTAIRS),
  walkTo(31),
];

export const tallStory: Chamber = {
  id: 'tall-story',
  level: loadLevel(file),
  story: 'The book on ferns is overdue. Returns are on the top floor, and there are no stairs.',
  solution: [giant, mouse],
};
