// The catch: one pair sends the bridge across the pool, but the burning beam comes too, and lies on top of it. That
// pair’s ends face the same way, so it mirrors them, and top stays top. Two quarter turns reverse them without a
// mirror, and the beam runs underneath.
// One robot fails because two turns take two pairs. The first panel is too short to part the beam from the bridge, and
// the floor’s grating leaves no fall to fling with.

import {
  area,
  type Chamber,
  fireAt,
  isOn,
  jumpOnto,
  loadLevel,
  partnerIsIn,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './sunny-side-down.json' with { type: 'json' };

const [SOURCE, CEILING] = [vec(2, 14.3), vec(9.5, 12)];

const first = [
  fireAt('b', CEILING),
  fireAt('a', SOURCE),
  waitUntil(isOn('eye')),
  walkTo(27),
  waitUntil(partnerIsIn(area(35, 5, 39, 8))),
  jumpOnto(vec(32, 5)),
  walkTo(36.8),
];

const second = [
  fireAt('a', vec(9.5, 3)),
  fireAt('b', vec(2, 4)),
  waitUntil(isOn('eye')),
  walkTo(29.5),
  jumpOnto(vec(32.5, 5)),
  walkTo(38.2),
];

export const sunnySideDown: Chamber = {
  id: 'sunny-side-down',
  level: loadLevel(file),
  story: 'The route is clear, apart from the side that you walk on.',
  keyElements: ['walkway', 'beam'],
  solution: [first, second],
};
