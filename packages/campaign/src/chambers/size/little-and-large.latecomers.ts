import { area, dropAt, hasScale, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(39)], 1: [walkTo(35.4)] },
  ...inTurn(
    [2, 3],
    walkThrough('left', hasScale('me', 0.5)),
    dropAt(9.5, area(5, 2, 14, 3)),
    walkThrough('right', hasScale('me', 1)),
    queue('left'),
  ),
];
