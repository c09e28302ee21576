// The catch: the wagon runs under the wall, which sweeps off anyone who rides it, and no shot gets to the far shed. A portal
// rides where a robot can't. It should be the traveller's own, which can then be moved off the wagon for the one who stayed.
// One robot fails because the wagon is back under the wall before anyone can get from the plate to a portal.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasPortal,
  holdKeys,
  isIn,
  leadsTo,
  loadLevel,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './sent-ahead.json' with { type: 'json' };

const [YARD, WAGON, FAR_WALL] = [vec(11, 4), vec(17, 4), vec(37, 5)];
const FAR_SHED = area(25, 3, 37, 11);

const signaller = [
  waitUntil(hasPortal('partner', 'b', WAGON)),
  walkTo(3.5),
  waitUntil(hasPortal('partner', 'b', FAR_WALL)),
  dropAt(YARD.x, FAR_SHED),
  walkTo(33.3),
];

const traveller = [
  walkTo(14.2),
  fireAt('b', WAGON),
  fireAt('a', YARD),
  waitUntil(leadsTo(YARD, vec(27, 4))),
  dropAt(YARD.x, isIn('me', area(25, 4.5, 37, 11))),
  holdKeys('right', isIn('me', area(30, 4, 37, 11))),
  walkTo(31.7),
  fireAt('b', FAR_WALL),
];

export const sentAhead: Chamber = {
  id: 'sent-ahead',
  level: loadLevel(file),
  story: 'Good news: there is a train. It takes freight only, so I have declared your portals.',
  isTeaching: true,
  keyElements: ['wagon'],
  solution: [signaller, traveller],
};
