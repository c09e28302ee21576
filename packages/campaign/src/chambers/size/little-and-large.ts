// One robot fails because the giant's door is held from the drain, and the drain's flaps are held by a giant. Each
// shuts long before anyone could change size and get there, and there is nothing to leave on a plate.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  hasScale,
  isOn,
  jumpAcross,
  jumpOnto,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './little-and-large.json' with { type: 'json' };

const NARROW = vec(13, 5);
const WIDE = vec(2, 6);

const mouse = [
  fireAt('b', WIDE),
  fireAt('a', NARROW),
  walkThrough('left', hasScale('me', 0.5)),
  dropAt(9.5, area(5, 2, 14, 3)),
  walkTo(21.5),
  waitUntil(partnerIsIn(area(21, 6, 41, 14))),
  walkThrough('right', hasScale('me', 1)),
  walkTo(39),
];

const giant = [
  walkTo(7.5),
  waitUntil(partnerIsIn(area(5, 2, 41, 3))),
  walkThrough('right', hasScale('me', 2)),
  walkTo(8),
  jumpOnto(vec(15.5, 6)),
  waitUntil(isOn('treadle')),
  jumpAcross(22.5, 33),
  walkTo(36),
];

export const littleAndLarge: Chamber = {
  id: 'little-and-large',
  level: loadLevel(file),
  story: 'A library was downhill from there. On the bright side, we have water.',
  isTeaching: true,
  solution: [mouse, giant],
};
