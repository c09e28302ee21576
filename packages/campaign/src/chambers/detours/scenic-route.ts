// The catch: the cage’s only panel is over acid, so a cube that is dropped or thrown straight in is lost, and the beam
// stops the robot from steering it. But portals keep an angle: thrown in on the slant, the cube comes out on the slant.

import {
  type Chamber,
  fireAt,
  grab,
  isOn,
  jumpAcross,
  loadLevel,
  throwToward,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './scenic-route.json' with { type: 'json' };

const route = [
  fireAt('b', vec(17.8, 13)),
  grab('cube'),
  walkTo(9.4),
  fireAt('a', vec(11, 2)),
  throwToward(-35),
  waitUntil(isOn('plate')),
  walkTo(7.5),
  jumpAcross(9.7, 13.5),
  walkTo(20),
];

export const scenicRoute: Chamber = {
  id: 'scenic-route',
  level: loadLevel(file),
  story: 'I have found a scenic alternative. It is eleven metres longer, and partly on fire.',
  keyElements: ['cube'],
  solution: [route],
};
