import { area, dropAt, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(33.3)] },
  { 1: [walkTo(30)], 0: [walkTo(31.4)] },
  ...inTurn([3, 2], dropAt(11, area(25, 3, 37, 11)), queue('left')),
];
