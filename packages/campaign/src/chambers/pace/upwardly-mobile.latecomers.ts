import { area, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(15.6)], 1: [walkTo(14.3)] },
  ...inTurn([2, 3], walkThrough('left', area(8, 12, 20, 17)), walkTo(11), queue('right')),
];
