// The catch: the speed gate wants an endless fall, but each lap through a pair changes the pace again, and after a lap or
// two the portal is solid. Being quick adds no energy either. Two pairs in one loop cancel out, if one is taken backward.
// One robot fails because one pair gives it three falls, or five if it swaps the ends while it is slow, and the gate
// wants nine. The door stays open only briefly, so it is the partner who goes through first.
// The speed limit is raised so that the loop also works the other way round, with its quick half at four times the pace.

import {
  all,
  area,
  type Chamber,
  dropAt,
  fireAt,
  isIn,
  isOn,
  loadLevel,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './give-and-take.json' with { type: 'json' };

const WEST_FLOOR = vec(7, 2);
const WEST_CEILING = vec(7, 10);
const EAST_FLOOR = vec(15, 2);
const EAST_CEILING = vec(15, 10);

const faller = [
  walkTo(13),
  fireAt('b', EAST_CEILING),
  walkTo(8.8),
  fireAt('a', WEST_FLOOR),
  waitUntil(all(partnerHasPair(WEST_CEILING, EAST_FLOOR), partnerIsIn(area(20, 2, 26, 5)))),
  dropAt(WEST_FLOOR.x, isIn('me', area(27, 2, 34, 7))),
  walkTo(31.8),
];

const doorkeeper = [
  walkTo(16.8),
  fireAt('a', WEST_CEILING),
  fireAt('b', EAST_FLOOR),
  walkTo(24.5),
  waitUntil(isOn('meter')),
  walkTo(30.6),
  // The loop now ends in the exit room.
  fireAt('a', vec(34, 5.8)),
];

export const giveAndTake: Chamber = {
  id: 'give-and-take',
  level: loadLevel(file),
  story: 'I have found a way to save time. Unfortunately it has to be spent again at once.',
  keyElements: ['meter'],
  solution: [faller, doorkeeper],
};
