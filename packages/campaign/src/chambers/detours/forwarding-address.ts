// The catch: the platform takes a portal to the far shaft, but only while the robot stands on the plate, and it is back
// over the acid before the robot can reach the other end. So the cube is sent ahead, from the plate, to hold the
// platform there.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  isOn,
  jumpAcross,
  jumpOnto,
  loadLevel,
  pause,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './forwarding-address.json' with { type: 'json' };

const SHAFT = area(32, 2, 36, 7);

const route = [
  fireAt('b', vec(15.5, 13)),
  jumpAcross(14.4, 10),
  walkTo(5.2),
  pause(180),
  fireAt('a', vec(12.5, 2)),
  waitUntil(isOn('far')),
  dropAt(12.5, SHAFT),
  jumpOnto(vec(31, 3)),
  walkTo(26),
];

export const forwardingAddress: Chamber = {
  id: 'forwarding-address',
  level: loadLevel(file),
  story: 'Your destination is moving. I have asked it to stop, and it has asked who is calling.',
  keyElements: ['cube', 'far'],
  solution: [route],
};
