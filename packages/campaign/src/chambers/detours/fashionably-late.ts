// The catch: a quick robot beats the timed door, and then reaches the acid long before the bridge that its own fall
// turns on. Even its usual pace is too quick. The pair works backward too, and a slow robot falls slowly.

import {
  area,
  bodyIs,
  briskly,
  type Chamber,
  dropAt,
  fireAt,
  isOn,
  jumpOnto,
  loadLevel,
  press,
  vec,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './fashionably-late.json' with { type: 'json' };

const LOBBY = area(27.5, 13, 34, 19);
const TRAP = vec(30, 13);

const hasPace = (pace: number) => bodyIs('me', (body) => body.pace === pace, `hasPace(${pace})`);

const route = [
  fireAt('a', vec(2, 14)),
  fireAt('b', vec(5, 19)),
  walkThrough('left', hasPace(2)),
  walkTo(8.8),
  briskly(press('button', isOn('button'))),
  walkThrough('right', LOBBY),
  walkTo(32.5),
  fireAt('a', vec(32.5, 19)),
  fireAt('b', TRAP),
  dropAt(TRAP.x, hasPace(1)),
  walkTo(32.5),
  dropAt(TRAP.x, hasPace(0.5)),
  walkTo(32.5),
  jumpOnto(vec(34.5, 14)),
  dropAt(36, area(32, 4, 37, 6)),
  walkTo(25.5),
];

export const fashionablyLate: Chamber = {
  id: 'fashionably-late',
  level: loadLevel(file),
  story: 'You are running early. I have never had to say that before, and I do not like it.',
  keyElements: ['bridge'],
  solution: [route],
};
