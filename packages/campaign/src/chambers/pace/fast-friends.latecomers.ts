import { area, dropAt } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [queue('left')], 1: [queue('left')] },
  ...inTurn([2, 3], dropAt(10, area(2, 2, 34, 5)), queue('left')),
];
