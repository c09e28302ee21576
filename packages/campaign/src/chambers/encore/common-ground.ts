// The catch: the gap is 18 m, with acid above and below, and the guns give only two ways to fall. But a robot that falls up
// weighs exactly minus one that falls down, so the two together don't fall at all. The hatch lets go of both at once, from
// rest, and the lower one is slow, so that the upper can stand on it while it steers.
// One robot fails because only floors and ceilings take portals, and no fall either way lasts long enough to steer across.

import {
  all,
  area,
  type Chamber,
  dropAt,
  falls,
  fireAt,
  holdKeys,
  isIn,
  isOn,
  isStanding,
  isStill,
  loadLevel,
  partnerIsIn,
  pause,
  press,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './common-ground.json' with { type: 'json' };

const ON_HATCH = 9.8;

const carpet = [
  dropAt(12.2, area(2, 2, 14, 3)),
  walkTo(7.5),
  fireAt('b', vec(ON_HATCH, 2)),
  fireAt('a', vec(5, 2)),
  dropAt(5, all(falls('me', 'up'), isStanding('me'))),
  walkTo(ON_HATCH),
  waitUntil(isOn('release')),
  pause(30),
  holdKeys('right', isIn('me', area(35, 4, 37, 8))),
];

const rider = [
  waitUntil(partnerIsIn(area(2, 2, 14, 3))),
  walkTo(ON_HATCH),
  waitUntil(all(partnerIsIn(area(9.4, 5.5, 10.2, 6.4)), isStill('partner'))),
  press(vec(9.5, 8.6), isOn('release')),
];

export const commonGround: Chamber = {
  id: 'common-ground',
  level: loadLevel(file),
  story: 'You left the watering can in orbit. There is no floor on this route, so bring your own.',
  keyElements: ['hatch'],
  solution: [rider, carpet],
};
