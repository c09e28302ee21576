// The catch: a drop into the floor gives whatever gravity the way out faces, and so one robot stands on the left wall
// and the other walks in along the ceiling. But the far module has no panel and its plate is on the right wall, and the
// wall that would give that gravity is metal. The second way to turn is to walk into a wall and come out of the floor.
// One robot fails because the two doors are open only while a plate is held, and no shot passes the fizzler.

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
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './four-floors.json' with { type: 'json' };

const standsFalling = (way: 'up' | 'left' | 'right') => all(falls('me', way), isStanding('me'));

const holder = [
  fireAt('a', vec(3, 2)),
  fireAt('b', vec(18, 6.2)),
  dropAt(3, standsFalling('left')),
  walkTo(9.5),
  waitUntil(isOn('east')),
  // Walking into the floor, which is now a wall, is one more quarter turn.
  walkThrough('down', area(12, 2, 16.5, 17)),
  waitUntil(standsFalling('up')),
  walkTo(33.6),
];

const diver = [
  waitUntil(isOn('west')),
  fireAt('a', vec(18, 3)),
  fireAt('b', vec(9, 2)),
  walkThrough('right', area(2, 8, 18, 17)),
  holdKeys('up', isIn('me', area(29, 5, 36, 17))),
  walkTo(9.5),
  waitUntil(partnerIsIn(area(29, 5, 36, 17))),
  walkTo(15),
];

export const fourFloors: Chamber = {
  id: 'four-floors',
  level: loadLevel(file),
  story: 'You are now four hundred kilometres above the fern. Pour when ready.',
  isTeaching: true,
  layout: 2,
  keyElements: ['west'],
  solution: [holder, diver],
};
