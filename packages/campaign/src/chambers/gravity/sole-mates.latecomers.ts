import { area, dropAt, jumpOnto, vec, waitUntil, walkTo } from '../../script.ts';
import { inTurn, queue, standsFalling, standsIn } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(29)], 1: [walkTo(29)] },
  ...inTurn(
    [3, 2],
    dropAt(19.5, area(16, 2, 21, 7)),
    dropAt(13, standsFalling('up')),
    walkTo(5),
    waitUntil(standsIn(4, 17, 9, 19)),
    walkTo(21),
    jumpOnto(vec(24.5, 19)),
    queue('right'),
  ),
];
