// The catch: a robot leaves the well too fast to steer to the landing. Slowing down looks like the answer, but a slow
// robot steers slowly too, and falls along the very same curve. It is a lift for a partner, though, who rides down on its
// head and steps off at full pace.
// One robot fails because it has nothing to stand on, and the fizzler keeps any pair from joining the two floors.
// The speed limit is raised because it keeps the level's time: at 60 m/s, a quick robot would float down and steer across.

import {
  area,
  briskly,
  type Chamber,
  dropAt,
  fireAt,
  isIn,
  isOn,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './going-down.json' with { type: 'json' };
import { hasPace } from './has-pace.ts';

const WELL = area(13, 9, 15, 14.2);
const LANDING = area(17.5, 2, 30, 4);

const lift = [
  fireAt('a', vec(2, 15)),
  fireAt('b', vec(22, 15)),
  walkThrough('left', hasPace('me', 0.25)),
  dropAt(13.9, isIn('me', WELL)),
  waitUntil(hasPace('me', 1)),
  waitUntil(isOn('landing-plate')),
  dropAt(14, area(9, 2, 17, 4)),
  walkTo(20),
  waitUntil(partnerIsIn(area(26, 2, 30, 4))),
  walkTo(26.2),
];

const passenger = [
  walkTo(12.2),
  briskly(waitUntil(partnerIsIn(WELL))),
  dropAt(14, isIn('me', area(13, 9, 15, 13))),
  walkThrough('right', LANDING),
  walkTo(22.5),
  waitUntil(partnerIsIn(LANDING)),
  walkTo(27.8),
];

export const goingDown: Chamber = {
  id: 'going-down',
  level: loadLevel(file),
  story: 'Take the first turning on the right. It comes up rather suddenly.',
  keyElements: ['bridge'],
  solution: [lift, passenger],
};
