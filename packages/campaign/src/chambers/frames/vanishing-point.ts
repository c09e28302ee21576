// The catch: the loop shrinks whoever walks it, but never enough for the last door, which also lies on its side. With
// gravity along the corridor, the loop is an endless drop that does both, if a partner links it again under the one who
// stands on its end.
// One robot fails because the hatch opens from outside only while 150 kg of robot is on the ceiling, 9 m above it.
// There are no guns, and no things to leave on the plate or in the hatch. The last door is too small for a robot that
// has only walked the loop on its floor, or gone in at A and out of B.

import {
  all,
  area,
  bodyIs,
  type Chamber,
  dropAt,
  falls,
  isIn,
  isLinked,
  isOn,
  isPowered,
  isStanding,
  link,
  loadLevel,
  partnerIsIn,
  press,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './vanishing-point.json' with { type: 'json' };

const LAST_ROOM = area(12, 2, 23, 6);
const FAR_WALL = area(22, 9, 25, 18);

/** As small as the corridor can make it, and so left standing on the frame that would shrink it further. */
const hasVanished = (who: 'me' | 'partner') =>
  all(
    bodyIs(who, ({ scale }) => scale < 0.35),
    isStanding(who),
    isIn(who, FAR_WALL),
  );

const leave = [
  waitUntil(hasVanished('me')),
  walkTo(9.5),
  waitUntil(isPowered('hatch')),
  walkThrough('down', LAST_ROOM),
];

const mouse = [waitUntil(isLinked('a', 'b')), dropAt(6.5, FAR_WALL), ...leave, link('d', 'e'), walkTo(16.5)];

const giant = [
  link('a', 'b'),
  press('a'),
  waitUntil(all(partnerIsIn(FAR_WALL), isStanding('partner'))),
  link('a', 'c'),
  waitUntil(hasVanished('partner')),
  walkThrough('left', falls('me', 'up')),
  walkTo(20),
  waitUntil(isOn('doormat')),
  walkThrough('right', falls('me', 'down')),
  walkTo(16.5),
  waitUntil(isLinked('d', 'e')),
  dropAt(19, falls('me', 'right')),
  ...leave,
  walkTo(17.3),
];

export const vanishingPoint: Chamber = {
  id: 'vanishing-point',
  level: loadLevel(file),
  story: 'One more door. You may recognise it: you began on the other side.',
  solution: [mouse, giant],
};
