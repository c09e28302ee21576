import { area, holdKeys, isIn, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(35.7)] },
  ...inTurn([3, 2], holdKeys('right', isIn('me', area(31.5, 8, 38, 13))), queue('right')),
];
