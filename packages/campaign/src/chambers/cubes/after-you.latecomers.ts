import { area, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [queue('right')], 1: [queue('right')] },
  ...inTurn([2, 3], walkThrough('left', area(2, 2, 30, 6)), walkTo(22), queue('right')),
];
