import { dropAt, fireAt, vec, walkTo } from '../../script.ts';
import { inTurn, queue, standsFalling } from '../../testing/latecomers.ts';

export default [
  { 1: [walkTo(9.5)], 0: [walkTo(35.2)] },
  ...inTurn(
    [2, 3],
    fireAt('a', vec(5.5, 2)),
    fireAt('b', vec(15.5, 2)),
    dropAt(5.5, standsFalling('up')),
    queue('right'),
  ),
  { 1: [queue('up')] },
];
