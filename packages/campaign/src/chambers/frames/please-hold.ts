// The catch: each switchboard works the other robot’s doors, and a direct link delivers a robot too big for the gap, or
// the wrong way up for the shaft. A room that is entered by one door and left by another changes its guest, and so does
// a room that is linked to itself.
// One robot fails because there are no guns or things, nothing is linked at the start, and every plug that a robot can
// reach from its spawn belongs to a frame in the other's sealed wing.

import {
  all,
  area,
  type Chamber,
  dropAt,
  falls,
  isLinked,
  isStanding,
  link,
  loadLevel,
  partnerIsIn,
  press,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './please-hold.json' with { type: 'json' };

const DRUM = area(22, 4, 28, 7);
const TOP_FLOOR = area(25, 11, 40, 14);

const downstairs = [
  link('a', 'b'),
  link('c', 'd'),
  walkTo(14.5),
  waitUntil(isLinked('e', 'f')),
  walkThrough('right', DRUM),
  walkTo(23.5),
  waitUntil(isLinked('f', 'g')),
  walkThrough('left', falls('me', 'up')),
  waitUntil(all(falls('me', 'up'), isStanding('me'))),
  waitUntil(isLinked('f', 'h')),
  walkThrough('left', area(34, 3, 40, 6)),
  dropAt(39.2, TOP_FLOOR),
  walkTo(34.3),
];

const upstairs = [
  waitUntil(isLinked('a', 'b')),
  walkThrough('right', area(10, 11, 16, 14)),
  walkTo(14.5),
  waitUntil(isLinked('c', 'd')),
  walkThrough('right', TOP_FLOOR),
  link('e', 'f'),
  press('f'),
  waitUntil(partnerIsIn(DRUM)),
  link('f', 'g'),
  press('f'),
  walkTo(30.2),
  waitUntil(all(falls('partner', 'up'), isStanding('partner'))),
  link('f', 'h'),
  walkTo(33),
];

export const pleaseHold: Chamber = {
  id: 'please-hold',
  level: loadLevel(file),
  story: 'I am asking another planner for directions. Our call is important to it.',
  solution: [downstairs, upstairs],
};
