// The catch: the obvious plan is to lay a portal at the foot of the shaft and then jump in, but that floor takes one only
// while someone is falling toward it. So one robot jumps first, and the other makes the catch. Alone, that is your echo.
// One robot fails because the fizzler closes its pair as it jumps, and the far room can't be seen from the shaft. By the
// time that it could respawn and shoot both ends, the floor is metal again.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  fireWhenClear,
  hasPortal,
  isOn,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './trust-fall.json' with { type: 'json' };

const FAR_ROOM = area(20, 15, 29, 21);
const FOOT_OF_SHAFT = area(3, 2, 14, 4);

const FAR_CEILING = vec(25, 21);
const NET = vec(4, 2);

const faller = [
  walkTo(5.6),
  waitUntil(hasPortal('partner', 'b', FAR_CEILING)),
  waitUntil(partnerIsIn(area(6.5, 15, 8, 17))),
  dropAt(3.8, FAR_ROOM),
  walkTo(23),
  walkTo(27.8),
];

const catcher = [fireAt('b', FAR_CEILING), walkTo(7.2), fireWhenClear('a', NET), waitUntil(isOn('kept')), walkTo(26.2)];

export const trustFall: Chamber = {
  id: 'trust-fall',
  level: loadLevel(file),
  story: 'The foundry requires a team-building exercise. Someone will probably catch you.',
  isTeaching: true,
  keyElements: ['net'],
  echoLesson: {
    begin: 'Nobody to catch you? Jump down the shaft anyway.',
    help: 'Catch your echo: one portal beyond the door, then one down through the grating as it falls.',
    miss: FOOT_OF_SHAFT,
    goal: FAR_ROOM,
  },
  solution: [faller, catcher],
};
