import { area, dropAt, jumpOnto, vec, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [queue('left')], 1: [queue('left')] },
  ...inTurn([2, 3], walkTo(21), jumpOnto(vec(22.5, 7)), dropAt(28.2, area(23, 2, 40, 4)), queue('left')),
];
