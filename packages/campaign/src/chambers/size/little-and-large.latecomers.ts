import { area, dropAt, jumpAcross } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  ...inTurn([2], dropAt(5, area(28, 10, 36, 17)), queue('right')),
  { 3: [jumpAcross(14, 10), dropAt(5, area(28, 10, 36, 17)), queue('right')] },
];
