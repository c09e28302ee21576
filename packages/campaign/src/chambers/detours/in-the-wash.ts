// The catch: losing its red lets the robot through the red curtain, and through the red carpet into the acid. But each
// body has its own colour: a crate that has never been through the pair still rests on the carpet, as a stepping stone.

import {
  type Chamber,
  carryTo,
  drop,
  fireAt,
  hasCrossed,
  jumpAcross,
  jumpOnto,
  loadLevel,
  vec,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './in-the-wash.json' with { type: 'json' };

const route = [
  carryTo('crate', 17),
  drop(),
  jumpOnto(vec(11, 5)),
  fireAt('a', vec(2, 6)),
  fireAt('b', vec(5, 13)),
  walkThrough('left', hasCrossed('me', 1)),
  walkTo(8),
  jumpAcross(11.8, 17),
  jumpAcross(17.4, 23),
  walkTo(28),
];

export const inTheWash: Chamber = {
  id: 'in-the-wash',
  level: loadLevel(file),
  story: 'They have rolled out the carpet for you. They have also drawn the curtain.',
  keyElements: ['crate'],
  solution: [route],
};
