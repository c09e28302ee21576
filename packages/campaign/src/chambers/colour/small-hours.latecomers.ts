import { area, dropAt, hasCrossed, jumpAcross, jumpOnto, vec, walkThrough, walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';

const goWest = (crossings) => walkThrough('left', hasCrossed('me', crossings));
const climbToPlate = [walkTo(16.8), jumpAcross(15.5, 12), jumpOnto(vec(8, 5))];
const leavePlate = dropAt(4.8, area(3, 2, 17.5, 4.2));
const climbAtDawn = [
  goWest(2),
  walkTo(22.5),
  jumpAcross(23.6, 26.6),
  jumpOnto(vec(28.7, 5.5)),
  jumpOnto(vec(30.8, 6.75)),
  jumpOnto(vec(33, 8)),
  walkThrough('right', hasCrossed('me', 3)),
  queue('right'),
];

export default [
  { 2: [goWest(1), walkTo(15.6)], 3: climbToPlate },
  { 3: [leavePlate, goWest(1), walkTo(22)] },
  { 2: climbToPlate },
  { 3: [walkTo(15.6), ...climbAtDawn] },
  { 2: [leavePlate, ...climbAtDawn] },
];
