// One robot fails because it is sealed in its cell, and glass stops its shots. The beam lands only in the west cell, and
// the only panel that faces the west receiver is in the east cell, so the first trapdoor takes four portal ends at once.
// The mirror is under the trapdoors, and a respawn leads back to the same cell.

import {
  all,
  area,
  type Chamber,
  carryTo,
  drop,
  dropAt,
  fireAt,
  isOn,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './return-to-sender.json' with { type: 'json' };

const CELLAR = area(6, 2, 27, 8);

const OVER_LASER = vec(5, 17);
const WEST_WALL = vec(2, 15);
const EAST_WALL = vec(30, 15);
const FACING_RECEIVER = vec(30, 12);
const OVER_SKYLIGHT = vec(23, 17);

const sender = [
  fireAt('a', OVER_LASER),
  fireAt('b', WEST_WALL),
  waitUntil(isOn('west-eye')),
  dropAt(12.5, CELLAR),
  carryTo('mirror', OVER_SKYLIGHT.x),
  drop('right'),
  walkTo(11.2),
];

const returner = [
  waitUntil(partnerHasPair(OVER_LASER, WEST_WALL)),
  fireAt('a', EAST_WALL),
  fireAt('b', FACING_RECEIVER),
  waitUntil(partnerIsIn(CELLAR)),
  fireAt('b', OVER_SKYLIGHT),
  waitUntil(all(isOn('cellar-eye'), partnerIsIn(area(6, 2, 16, 8)))),
  dropAt(19.5, CELLAR),
  walkTo(12.8),
];

export const returnToSender: Chamber = {
  id: 'return-to-sender',
  level: loadLevel(file),
  story: 'Water, as promised: eleven billion tonnes. It does not pour, but nobody specified.',
  isTeaching: true,
  solution: [sender, returner],
};
