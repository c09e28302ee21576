import { area, jumpOnto, vec, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(18.9)], 1: [walkTo(20.2)] },
  ...inTurn([3, 2], walkThrough('right', area(24, 12.7, 27, 15)), jumpOnto(vec(22.8, 13)), queue('left')),
];
