import { area, dropAt, fireAt, vec, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 3: [fireAt('a', vec(1, 14))] },
  { 2: [walkTo(3)], 3: [dropAt(14.5, area(4, 7, 31, 11)), fireAt('b', vec(10.5, 11))] },
  { 0: [walkTo(27)], 2: [walkThrough('left', area(4, 7, 31, 11))] },
  ...inTurn([3, 2], dropAt(25.5, area(3, 1, 29, 5)), queue('right')),
];
