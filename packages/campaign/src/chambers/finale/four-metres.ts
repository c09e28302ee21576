// The catch: the tower flings a robot as far as the skylight, but much too fast to drop between its burners, and there is
// nothing up there to stop against. Nothing but a partner: two equal flings from opposite ends cancel over the garden. The
// trip up and the fling are three hours and half the pace each, so the robots meet at dawn, in slow motion.
// One robot fails because the only long fall is the whole tower, and steering takes off a quarter of that speed at most.

import {
  all,
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasPortal,
  isIn,
  isOn,
  isStanding,
  loadLevel,
  partnerHasPair,
  press,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './four-metres.json' with { type: 'json' };

const [LAWN, TOWER_TOP] = [vec(15, 2), vec(5, 21)];
const [WEST_END, EAST_END] = [vec(10, 15), vec(38, 15)];
const [WEST_WELL, EAST_WELL] = [vec(3, 2), vec(6, 2)];
const LOFT = area(2, 17.5, 7, 19);
const standsAloft = all(isIn('me', LOFT), isStanding('me'));

const west = [
  fireAt('b', WEST_END),
  waitUntil(partnerHasPair(LAWN, TOWER_TOP)),
  dropAt(15, standsAloft),
  walkTo(2.9),
  fireAt('a', WEST_WELL),
];

const east = [
  walkTo(8.7),
  fireAt('b', TOWER_TOP),
  walkTo(12.5),
  fireAt('a', LAWN),
  waitUntil(hasPortal('partner', 'a', WEST_WELL)),
  dropAt(15, standsAloft),
  walkTo(6.1),
  fireAt('b', EAST_END),
  fireAt('a', EAST_WELL),
  press(vec(4.5, 19.6), isOn('release')),
];

export const fourMetres: Chamber = {
  id: 'four-metres',
  level: loadLevel(file),
  story: 'Your destination is on the right. It has always been on the right.',
  keyElements: ['trapdoor'],
  solution: [east, west],
};
