// The catch: the top of the van is the only place high enough to be flung from, but even a moving portal there throws a runner
// short of the dock. With both ends on the van its speed counts twice, as a bat's does: run away from the exit, and be hit
// back at three times a run.
// One robot fails because the van stops dead when the plate is left, and no floor takes a portal to fall into.

import {
  all,
  area,
  briskly,
  type Chamber,
  fireAt,
  holdKeys,
  isIn,
  isOn,
  isStanding,
  loadLevel,
  partnerHasPair,
  statusIs,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './return-ticket.json' with { type: 'json' };

const [LOW, HIGH] = [vec(5, 2.7), vec(5, 15.3)];
const DOCK = area(24, 6, 32, 8);

export const charge = [
  walkTo(14),
  briskly(waitUntil(statusIs<'platform'>('van', ({ rate = 0, travelled }) => rate > 0 && travelled < 1))),
  holdKeys('left', isIn('me', area(24, 6, 32, 16))),
  holdKeys(null, all(isStanding('me'), isIn('me', DOCK))),
];

const first = [fireAt('a', LOW), fireAt('b', HIGH), ...charge, walkTo(31.2)];

const second = [
  waitUntil(partnerHasPair(LOW, HIGH)),
  walkTo(21),
  waitUntil(isOn('far-plate')),
  ...charge,
  walkTo(29.4),
];

export const returnTicket: Chamber = {
  id: 'return-ticket',
  level: loadLevel(file),
  story: 'The exit is to the east, so I have booked you on the fast service west.',
  keyElements: ['van'],
  solution: [first, second],
};
