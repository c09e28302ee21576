// The catch: the stairs are there only at night, so you lap the street eastward until dark, and climb. But the last curtain
// is shut all night, and a robot in the dark can't reach the plate for its partner. The night to climb in is last night:
// go west to 05:00, and the one crossing on the roof makes it morning.
// One robot fails because night is more than one crossing away, a lap needs the gate, and its plate is 11 m off.

import {
  all,
  area,
  type Chamber,
  dropAt,
  hasCrossed,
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
import file from './small-hours.json' with { type: 'json' };

const WEST_OF_GATE = area(3, 2, 17.5, 4.2);

const goWest = (crossings: number) => walkThrough('left', hasCrossed('me', crossings));
const passGate = [goWest(1), walkTo(22), waitUntil(isOn('plate')), walkTo(15.6)];
const climbToPlate = [walkTo(16.8), jumpAcross(15.5, 12), jumpOnto(vec(8, 5))];
const leavePlate = dropAt(4.8, WEST_OF_GATE);
const climbAtDawn = [
  goWest(2),
  walkTo(22.5),
  jumpAcross(23.6, 26.6),
  jumpOnto(vec(28.7, 5.5)),
  jumpOnto(vec(30.8, 6.75)),
  jumpOnto(vec(33, 8)),
  walkThrough('right', hasCrossed('me', 3)),
];

const first = [
  ...climbToPlate,
  waitUntil(all(hasCrossed('partner', 1), partnerIsIn(WEST_OF_GATE))),
  leavePlate,
  ...passGate,
  ...climbAtDawn,
  walkTo(14.4),
];

const second = [
  ...passGate,
  waitUntil(hasCrossed('partner', 1)),
  ...climbToPlate,
  waitUntil(all(hasCrossed('partner', 2), partnerIsIn(area(21, 4.4, 35, 14)))),
  leavePlate,
  ...climbAtDawn,
  walkTo(12.8),
];

export const smallHours: Chamber = {
  id: 'small-hours',
  level: loadLevel(file),
  story: 'We are running late. I have found a street on which that can be corrected.',
  isTeaching: true,
  keyElements: ['plate', 'roof'],
  solution: [first, second],
};
