import { jumpAcross, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [queue('right')], 1: [queue('right')] },
  ...inTurn([3, 2], jumpAcross(10.5, 15.5), walkTo(26), queue('right')),
];
