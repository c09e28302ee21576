import { area, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(32.6)], 1: [walkTo(33.9)] },
  ...inTurn([2, 3], walkThrough('left', area(30, 9, 38, 13)), queue('left')),
];
