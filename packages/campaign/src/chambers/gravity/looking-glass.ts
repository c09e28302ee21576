// The catch: the key fits the lock as it is, but the way past the fizzler is the mirror overhead, so it arrives with
// the wrong hand, and neither gun can mend that. It is a gun that must go through the mirror, which, unlike the
// fizzler, leaves its portals open. The key then follows by portal.
// One robot fails because the first gun's portals are too wide for the far hall's panels, and a key that gets there by
// the mirror has crossed it an odd number of times. The second gun's are too small to take a robot up to the mirror.

import {
  aim,
  all,
  area,
  type Chamber,
  carryTo,
  drop,
  dropAt,
  fireAt,
  grab,
  isIn,
  isOn,
  isStill,
  jumpAcross,
  loadLevel,
  partnerHasPair,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './looking-glass.json' with { type: 'json' };

const FAR_HALL = area(19, 2, 34, 15);
const [WAY_IN, WAY_UP] = [vec(10.4, 2), vec(5.6, 2)];
const [LETTERBOX, DELIVERY] = [vec(13.5, 2), vec(34, 7.5)];

const turner = [
  fireAt('a', WAY_IN),
  fireAt('b', WAY_UP),
  waitUntil(partnerHasPair(LETTERBOX, DELIVERY)),
  // The way in is moved off the floor, to let this robot by.
  fireAt('a', vec(2, 7)),
  grab('key'),
  walkTo(14.9),
  aim('left'),
  waitUntil(isStill('key')),
  drop(),
  waitUntil(isOn('lock')),
  waitUntil(isIn('partner', area(35, 2, 40, 5))),
  jumpAcross(20.4, 25),
  walkTo(37.2),
];

const traveller = [
  walkTo(12.2),
  fireAt('a', LETTERBOX),
  waitUntil(partnerHasPair(WAY_IN, WAY_UP)),
  dropAt(WAY_IN, FAR_HALL),
  fireAt('b', DELIVERY),
  waitUntil(all(isIn('key', FAR_HALL), isStill('key'))),
  carryTo('key', 22.5),
  drop(),
  waitUntil(isOn('lock')),
  walkTo(38.8),
];

export const lookingGlass: Chamber = {
  id: 'looking-glass',
  level: loadLevel(file),
  story: 'Turn left. Your other left. Your original left.',
  layout: 2,
  keyElements: ['key'],
  solution: [turner, traveller],
};
