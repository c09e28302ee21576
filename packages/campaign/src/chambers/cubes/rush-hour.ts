// The catch: a pair across the belt's ends keeps the cube opening the doors, but the fizzler closes the pair of whoever
// sets off. So each robot travels on the other's loop: one from the near room, and the other from the far one.
// One robot fails because the fizzler leaves the cube one lap at most. The belt runs against the way out, so a lap gets a
// robot past one door of the three, and there is no panel to walk into before the second.
// A new cube appears at the end of the belt, so that calling for one is no substitute for the loop.

import {
  area,
  briskly,
  type Chamber,
  fireAt,
  isOn,
  loadLevel,
  not,
  partnerHasPair,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './rush-hour.json' with { type: 'json' };

const TUNNEL = area(2, 2, 30, 5);
const FAR_SIDE = area(17, 10, 30, 15);

const BELT_END = vec(4, 8);
const BELT_START = vec(28, 8);

const loopTheBelt = [fireAt('a', BELT_END), fireAt('b', BELT_START)];
const runTheDoors = [
  walkThrough('left', TUNNEL),
  walkTo(9),
  briskly(waitUntil(isOn('first-plate'))),
  walkTo(15),
  briskly(waitUntil(isOn('second-plate'))),
  walkTo(21),
  briskly(waitUntil(isOn('third-plate'))),
  walkThrough('right', FAR_SIDE),
];

const stayer = [...loopTheBelt, waitUntil(partnerIsIn(FAR_SIDE)), ...runTheDoors, walkTo(21.4)];

// Each end of the belt has room for one portal, so the second loop has to wait until the first is closed.
const runner = [...runTheDoors, walkTo(19.8), waitUntil(not(partnerHasPair(BELT_END, BELT_START))), ...loopTheBelt];

export const rushHour: Chamber = {
  id: 'rush-hour',
  level: loadLevel(file),
  story: 'Heavy traffic ahead. It is one cube.',
  keyElements: ['cube'],
  solution: [stayer, runner],
};
