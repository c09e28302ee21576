// The catch: the key fits the lock as it is, but its only way past the fizzler is the mirror overhead, so it arrives
// with the wrong hand. It must be spoiled first, to arrive right.
// One robot fails because the key gets past the fizzler only by the mirror overhead, which changes its hand. The first
// gun can send it up there but never mirrors it, and the other hall has no panel. The second gun mirrors it but cannot
// turn its gravity, so even a key that is thrown 13 m up falls straight back out of the far end.

import {
  all,
  area,
  type Chamber,
  carryTo,
  drop,
  dropAt,
  fireAt,
  grab,
  isIn,
  isMirrored,
  isOn,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './looking-glass.json' with { type: 'json' };

const FAR_HALL = area(19, 2, 34, 15);
const [WAY_IN, WAY_UP] = [vec(6, 2), vec(9.8, 2)];

const turner = [
  waitUntil(all(isMirrored('key'), partnerIsIn(area(2, 2, 5, 4)))),
  fireAt('b', WAY_UP),
  fireAt('a', WAY_IN),
  waitUntil(isIn('key', FAR_HALL)),
  dropAt(WAY_IN, FAR_HALL),
  carryTo('key', 22.5),
  drop(),
  walkTo(38.8),
];

const flipper = [
  fireAt('a', vec(12.6, 2)),
  grab('key'),
  fireAt('b', vec(2, 3.5)),
  dropAt(12.6, area(2, 2, 8, 4)),
  walkTo(3.4),
  waitUntil(partnerHasPair(WAY_IN, WAY_UP)),
  carryTo('key', WAY_IN),
  drop(),
  waitUntil(isOn('lock')),
  dropAt(WAY_IN, FAR_HALL),
  walkTo(37.2),
];

export const lookingGlass: Chamber = {
  id: 'looking-glass',
  level: loadLevel(file),
  story: 'Turn left. Your other left. Your original left.',
  keyElements: ['key'],
  solution: [turner, flipper],
};
