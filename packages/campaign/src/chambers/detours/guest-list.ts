// The catch: portals put the beam on the receiver at once, but the fizzler on the way to the door closes them. Light
// passes a fizzler both ways, so the mirror sends the beam in ahead, and a new pair beyond it sends the beam back out.

import {
  type Chamber,
  carryTo,
  drop,
  fireAt,
  grab,
  isOn,
  jumpAcross,
  loadLevel,
  vec,
  waitUntil,
  walkTo,
} from '../../script.ts';
import file from './guest-list.json' with { type: 'json' };

const route = [
  grab('mirror'),
  walkTo(6),
  carryTo('mirror', 9),
  drop(),
  walkTo(5),
  jumpAcross(6.6, 12),
  walkTo(24),
  fireAt('a', vec(28, 6)),
  fireAt('b', vec(28, 11)),
  waitUntil(isOn('eye')),
  walkTo(32.5),
];

export const guestList: Chamber = {
  id: 'guest-list',
  level: loadLevel(file),
  story: 'The beam is on the list. You are not. Try arriving together.',
  keyElements: ['mirror'],
  solution: [route],
};
