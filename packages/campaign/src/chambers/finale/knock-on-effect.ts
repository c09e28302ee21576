// The catch: a fling out of the pit reaches the attic, but it takes the robot's red, and the attic's floor holds only red.
// Taken backward it keeps the red, and the carpet over the pit stops it. So the speed changes hands: the red robot stands on
// the carpet, and its partner comes up through it, four times as heavy.
// One robot fails because nothing red comes out of the pit, and the shutter opens only from the far end of the attic.

import {
  all,
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasPortal,
  hasScale,
  holdKeys,
  isIn,
  isOn,
  isStill,
  jumpOnto,
  loadLevel,
  partnerIsIn,
  respawn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './knock-on-effect.json' with { type: 'json' };

const [ROOF_WALL, PIT, KERB] = [vec(2, 10), vec(20, 1), vec(11, 2)];
const [STREET_WALL, SHUTTER] = [vec(32, 5), vec(22.5, 19)];
const ROOF = area(2, 9, 9, 11);
export const [STREET, ATTIC] = [area(9, 2, 32, 5), area(22.5, 14, 36, 16)];

const followUp = [
  jumpOnto(vec(14, 3)),
  walkTo(19),
  fireAt('a', SHUTTER),
  fireAt('b', STREET_WALL),
  walkThrough('right', ATTIC),
  walkTo(26),
];

const knocker = [
  fireAt('a', ROOF_WALL),
  waitUntil(partnerIsIn(STREET)),
  walkTo(8.8),
  fireAt('b', STREET_WALL),
  walkThrough('left', hasScale('me', 2)),
  walkTo(22.4),
  fireAt('b', PIT),
  dropAt(20, ROOF),
  walkTo(9.5),
  fireAt('a', KERB),
  waitUntil(all(partnerIsIn(area(19.5, 3, 20.5, 4)), isStill('partner'))),
  dropAt(11, hasScale('me', 2)),
  waitUntil(partnerIsIn(ATTIC)),
  respawn(),
  dropAt(11, STREET),
  waitUntil(isOn('attic-plate')),
  ...followUp,
  walkTo(33.6),
];

const knocked = [
  dropAt(11, STREET),
  jumpOnto(vec(14, 3)),
  waitUntil(all(hasPortal('partner', 'b', PIT), partnerIsIn(ROOF))),
  walkTo(20),
  holdKeys(null, isIn('me', area(18, 10, 22, 19))),
  walkThrough('right', ATTIC),
  walkTo(33),
  waitUntil(partnerIsIn(ATTIC)),
  walkTo(35),
];

export const knockOnEffect: Chamber = {
  id: 'knock-on-effect',
  level: loadLevel(file),
  story: 'One of you is dressed for the stairs, and the other for the landing. Do sort it out.',
  keyElements: ['carpet'],
  solution: [knocker, knocked],
};
