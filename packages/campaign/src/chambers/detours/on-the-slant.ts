// The catch: the cage’s only panel is over acid, so a cube that is dropped or thrown straight in is lost, and the beam
// stops the robot from steering it. But portals keep an angle: thrown in on the slant, the cube comes out on the slant.

import { type Chamber, fireAt, grab, isOn, loadLevel, throwToward, vec, waitUntil, walkTo } from '../../script.ts';
import file from './on-the-slant.json' with { type: 'json' };

const route = [
  fireAt('b', vec(17.8, 13)),
  grab('cube'),
  walkTo(9.4),
  fireAt('a', vec(11, 2)),
  throwToward(-35),
  waitUntil(isOn('plate')),
  fireAt('a', vec(5, 2)),
  walkTo(20),
];

export const onTheSlant: Chamber = {
  id: 'on-the-slant',
  level: loadLevel(file),
  story: 'I have found a scenic alternative. It is eleven metres longer, and partly on fire.',
  keyElements: ['cube'],
  solution: [route],
};
