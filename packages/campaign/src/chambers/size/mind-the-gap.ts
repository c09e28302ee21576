// The catch: a colossus strides across the canyon, but is shut out at the end, and the robot that fits the passage
// can’t jump the gaps. There is nothing to build with, except that a colossus is just as tall as the ledges, and has a
// flat head.
// One robot fails because each gap is 9 m, too far for its jump, and a colossus that can cross them is too big for the
// passage. The big door is held from inside, where there is no panel, and no floor takes a portal.

import {
  all,
  area,
  type Chamber,
  centreOf,
  dropAt,
  fireAt,
  hasScale,
  isOn,
  isStanding,
  isStill,
  jumpAcross,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './mind-the-gap.json' with { type: 'json' };

const WIDE = vec(2, 2.5);
const NARROW = vec(9, 8);
const [FIRST_GAP, SECOND_GAP] = [19.3, 31.3];

const waitForStoneAt = (x: number) => waitUntil(all(partnerIsIn(area(x - 1, 1, x + 1, 5)), isStill('partner')));

const colossus = [
  fireAt('a', NARROW),
  fireAt('b', WIDE),
  walkThrough('left', hasScale('me', 4)),
  walkTo(FIRST_GAP + 0.5),
  waitUntil(all(partnerIsIn(area(23, 7, 26, 9)), isStanding('partner'))),
  walkTo(SECOND_GAP + 0.5),
  waitUntil(isOn('doorman')),
  walkTo(39.5),
];

const walker = [
  waitForStoneAt(FIRST_GAP),
  jumpAcross(13.8, centreOf('partner')),
  jumpAcross(19.9, 24),
  waitForStoneAt(SECOND_GAP),
  jumpAcross(25.8, centreOf('partner')),
  jumpAcross(31.9, 36),
  dropAt(43, area(41, 1, 44, 3)),
];

export const mindTheGap: Chamber = {
  id: 'mind-the-gap',
  level: loadLevel(file),
  story: 'The book says to water from above. It does not say how far above. I am taking no chances.',
  keyElements: ['doorman'],
  solution: [colossus, walker],
};
