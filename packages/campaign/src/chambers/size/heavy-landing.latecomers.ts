import { area, dropAt, hasScale, holdKeys, isIn, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 1: [walkTo(35.4)] },
  ...inTurn(
    [2, 3],
    walkThrough('left', hasScale('me', 0.5)),
    dropAt(27.5, isIn('me', area(26, 10, 29, 20))),
    holdKeys('right', isIn('me', area(29, 9, 38, 13))),
    queue('right'),
  ),
];
