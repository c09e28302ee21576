// The catch: a loop stacks one bridge into many storeys, but they climb the shaft that has no exit, and the other shaft
// steps the wrong way. The first climb is only to fetch D’s cable, with which the bridge can cross the second shaft
// backwards.
// One robot fails because there are no guns or things, and the bridge is lit only while a robot stands on a plate. With
// no bridge, the frames lift a robot 2 m at a time, but it falls further than that in crossing either shaft.

import {
  all,
  area,
  type Chamber,
  isIn,
  isLinked,
  isOn,
  jumpOnto,
  link,
  loadLevel,
  partnerIsIn,
  press,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './multi-storey.json' with { type: 'json' };

const GROUND = area(2, 2, 16, 4.5);
const TOP_STOREY = area(24, 12.7, 27, 15);
const LANDING = vec(22.5, 13);

const first = [
  walkTo(3.2),
  waitUntil(partnerIsIn(area(7, 12.7, 16, 17))),
  walkTo(11.3),
  waitUntil(isLinked('d', 'b')),
  waitUntil(isOn('low-plate')),
  link('a', 'c'),
  walkThrough('right', TOP_STOREY),
  jumpOnto(LANDING),
  walkTo(18.9),
];

const second = [
  link('a', 'b'),
  waitUntil(isOn('low-plate')),
  walkThrough('right', area(3, 12.7, 16, 17)),
  press('d'),
  walkTo(7.6),
  waitUntil(all(isIn('me', GROUND), partnerIsIn(area(10, 2, 16, 4.5)))),
  link('d', 'b'),
  walkTo(3.2),
  waitUntil(isOn('high-plate')),
  walkThrough('right', TOP_STOREY),
  jumpOnto(LANDING),
  walkTo(20.5),
];

export const multiStorey: Chamber = {
  id: 'multi-storey',
  level: loadLevel(file),
  story: 'It says that the fern is outdoors. I do not see how that is relevant.',
  solution: [first, second],
};
