// The catch: the obvious plan carries the hall’s cable to the porch, and the fizzler takes it. A link can be made from
// either end, and the porch’s own cable can leave by the chute.
// One robot fails because there are no guns or things, only the pad leads off the floor, and it is dead unless a robot
// stands on its plate, 6 m away. Every plug but the hall's is 7 m up.

import {
  area,
  type Chamber,
  dropAt,
  isLinked,
  isOn,
  jumpAcross,
  link,
  loadLevel,
  partnerIsIn,
  press,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './extension-lead.json' with { type: 'json' };

const LOFT = area(2, 9, 10, 13);
const PORCH = area(30, 9, 38, 13);

const fetcher = [
  walkTo(22.5),
  waitUntil(isLinked('hall', 'loft')),
  walkThrough('left', LOFT),
  walkTo(3),
  waitUntil(isOn('bridge-plate')),
  jumpAcross(4, 9.3),
  walkTo(26.8),
  jumpAcross(27.8, 33.5),
  press('porch'),
  dropAt(29, area(26, 2, 30, 5)),
  link('porch', 'hall'),
  walkThrough('left', PORCH),
  walkTo(32.6),
];

const flier = [
  press('hall'),
  dropAt(16, LOFT),
  link('hall', 'loft'),
  walkTo(6.5),
  waitUntil(isLinked('porch', 'hall')),
  dropAt(13, area(10, 2, 26, 5)),
  waitUntil(partnerIsIn(area(30, 9, 33, 13))),
  walkThrough('left', PORCH),
  walkTo(34.3),
];

export const extensionLead: Chamber = {
  id: 'extension-lead',
  level: loadLevel(file),
  story: 'Nearly home. No can, no water. I apologise for the rain, which is not on the route.',
  isTeaching: true,
  solution: [fetcher, flier],
};
