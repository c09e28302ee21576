// The catch: the scales want a giant, but a giant can’t get to them, as the only way in is a drain. Size need not be
// brought along: a mouse goes down, and grows twice when it is there. It is then shut in, so its partner leaves a
// portal behind in the hall.
// One robot fails because the two doors shut as soon as the scales are left, and no panel beyond them can be seen from
// the hall.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasPortal,
  hasScale,
  isOn,
  loadLevel,
  partnerIsIn,
  respawn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './little-and-large.json' with { type: 'json' };

const HALL_WALL = vec(2, 12);
const HALL_FLOOR = vec(5, 10);
const READING_ROOM = area(28, 10, 36, 17);
const [VAULT_WALL, VAULT_CEILING] = [vec(17, 3), vec(20, 8)];

const SKYLIGHT = vec(31, 17);

const weight = [
  fireAt('b', HALL_WALL),
  fireAt('a', vec(6, 18)),
  walkThrough('left', hasScale('me', 0.5)),
  dropAt(12.5, area(12, 7, 17, 8)),
  walkTo(21),
  fireAt('a', VAULT_WALL),
  fireAt('b', VAULT_CEILING),
  walkThrough('left', hasScale('me', 2)),
  walkTo(25),
  waitUntil(partnerIsIn(READING_ROOM)),
  respawn(),
  waitUntil(hasPortal('partner', 'a', SKYLIGHT)),
  dropAt(HALL_FLOOR, READING_ROOM),
  walkTo(32.8),
];

const reader = [
  waitUntil(hasScale('partner', 2)),
  fireAt('b', HALL_FLOOR),
  walkTo(20),
  waitUntil(isOn('scales')),
  walkTo(34.3),
  fireAt('a', SKYLIGHT),
];

export const littleAndLarge: Chamber = {
  id: 'little-and-large',
  level: loadLevel(file),
  story: 'A library was downhill from there. On the bright side, we have water.',
  isTeaching: true,
  layout: 2,
  keyElements: ['scales'],
  solution: [weight, reader],
};
