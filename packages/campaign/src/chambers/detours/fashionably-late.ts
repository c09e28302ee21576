// The catch: the robot reaches the acid before the bridge that its own fall turns on. A slow robot would fall slowly
// enough, but it misses the timed door, and there is no panel beyond. So only the cube is made slow: the robot carries it
// through the door at full pace, and hangs from it down the shaft.

import {
  area,
  bodyIs,
  type Chamber,
  dropAt,
  fireAt,
  grab,
  isStill,
  loadLevel,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './fashionably-late.json' with { type: 'json' };

const BRIDGE = area(32, 4, 38, 6);

const isSlowest = bodyIs('cube', (body) => body.pace === 0.25, 'hasPace(0.25)');

const route = [
  fireAt('a', vec(9, 19)),
  fireAt('b', vec(9, 13)),
  waitUntil(isSlowest),
  fireAt('b', vec(2, 17)),
  waitUntil(isStill('cube')),
  grab('cube'),
  walkTo(33),
  dropAt(36, BRIDGE),
  walkTo(25.5),
];

export const fashionablyLate: Chamber = {
  id: 'fashionably-late',
  level: loadLevel(file),
  story: 'You are running early. I have never had to say that before, and I do not like it.',
  keyElements: ['bridge', 'cube'],
  solution: [route],
};
