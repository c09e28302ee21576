// The catch: a robot on the right-hand plate lets its partner past the beam, and is then left behind. The cube can stay
// there instead, so the plate to stand on is the other one, which leads away from the exit and opens the cube's closet.
// A beam guards the exit because a robot could stand in a door to keep it open, and would need no cube.
// One robot fails because only a robot opens the closet, and there is no panel inside it or within 6 m of its door.
// A respawn is no help, since every spawn is downstairs.
// The small plate inside lets anyone out, so two robots that squeeze in together are not trapped.

import {
  area,
  type Chamber,
  drop,
  fireAt,
  grab,
  isLeftIn,
  isOn,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './top-shelf.json' with { type: 'json' };

const HALL = area(1, 1, 27, 9);
const UPSTAIRS = area(1, 10, 27, 15);
const EXIT_PLATE = area(23, 1, 27, 2);

const holder = [
  walkTo(3.5),
  waitUntil(isLeftIn('cube', EXIT_PLATE)),
  walkTo(8),
  fireAt('b', vec(27, 11.5)),
  fireAt('a', vec(1, 2)),
  walkThrough('left', UPSTAIRS),
  walkTo(15.8),
];

const fetcher = [
  waitUntil(isOn('closet-plate')),
  fireAt('a', vec(1, 11.5)),
  fireAt('b', vec(27, 2)),
  walkThrough('right', UPSTAIRS),
  walkTo(10.4),
  grab('cube'),
  walkThrough('left', HALL),
  walkTo(22.6),
  drop('right'),
  walkTo(12),
  waitUntil(partnerIsIn(UPSTAIRS)),
  walkThrough('left', UPSTAIRS),
  walkTo(17.3),
];

export const topShelf: Chamber = {
  id: 'top-shelf',
  level: loadLevel(file),
  story: 'Two robots, one fern, no watering can. This foundry can make one. It is barely a detour.',
  isTeaching: true,
  keyElements: ['cube'],
  solution: [holder, fetcher],
};
