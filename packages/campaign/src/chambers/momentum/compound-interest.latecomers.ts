import { area, dropAt, fireAt, holdKeys, isIn, vec, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(25.3)] },
  { 3: [walkTo(7.5), fireAt('a', vec(10, 2)), walkTo(8), fireAt('b', vec(14, 2))] },
  ...inTurn(
    [3, 2],
    dropAt(10, isIn('me', area(12, 11.5, 16, 15))),
    holdKeys('right', isIn('me', area(16, 10, 35, 13))),
    dropAt(28, isIn('me', area(23, 21, 35, 24))),
    queue('left'),
  ),
];
