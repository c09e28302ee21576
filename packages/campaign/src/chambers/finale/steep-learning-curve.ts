// The catch: falling up the shaft ends in acid, and walking up either wall ends in a burner. A bridge stood on end is no floor,
// except to a robot that falls sideways. It walks up the middle, and drops into the gallery when the bridge is taken away.
// For the second trip there is nobody below to hold a bridge up, so one is hung from the ceiling.
// One robot fails because the fizzler at the shaft's foot closes the pair that carries its bridge.
// The speed limit is low because a robot that falls sideways could otherwise be flung up between the burners, and one
// that falls up could dive through the acid into a portal on the ceiling.

import {
  all,
  area,
  type Chamber,
  dropAt,
  falls,
  fireAt,
  hasPortal,
  isIn,
  isStanding,
  isStill,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './steep-learning-curve.json' with { type: 'json' };

const [LOW_SOURCE, FOOT] = [vec(2, 5.6), vec(19.6, 2)];
const HEAD = vec(19.5, 21);
export const [HIGH_SOURCE, ASIDE] = [vec(29, 19), vec(14.5, 17)];
const [HATCH, EAST_WALL] = [vec(26.5, 2), vec(30, 4.8)];
const [LEVEL_WITH_GALLERY, GALLERY] = [area(19, 18, 22, 20), area(10, 17, 14, 21)];

export const climb = [
  fireAt('b', EAST_WALL),
  fireAt('a', HATCH),
  dropAt(26.5, all(falls('me', 'left'), isStanding('me'))),
  walkTo(18.7),
];
const hasArrived = all(partnerIsIn(LEVEL_WITH_GALLERY), isStill('partner'));

const second = [
  walkTo(6),
  fireAt('a', LOW_SOURCE),
  walkTo(22),
  fireAt('b', FOOT),
  waitUntil(hasArrived),
  fireAt('b', EAST_WALL),
  waitUntil(hasPortal('partner', 'b', HEAD)),
  walkTo(23.5),
  ...climb,
];

const first = [
  waitUntil(hasPortal('partner', 'b', FOOT)),
  ...climb,
  waitUntil(isIn('me', GALLERY)),
  walkTo(17.7),
  fireAt('a', HIGH_SOURCE),
  fireAt('b', HEAD),
  waitUntil(hasArrived),
  fireAt('a', ASIDE),
];

export const steepLearningCurve: Chamber = {
  id: 'steep-learning-curve',
  level: loadLevel(file),
  story: 'The road ahead is perfectly flat. It is only the rest of the glacier that is at an angle.',
  keyElements: ['low-bridge', 'high-bridge'],
  solution: [second, first],
};
