import { area, dropAt, jumpOnto, vec, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [queue('right')], 1: [walkTo(28.5)] },
  ...inTurn([2, 3], walkTo(21), jumpOnto(vec(22.5, 7)), dropAt(24.5, area(23, 2, 31, 5)), queue('right')),
];
