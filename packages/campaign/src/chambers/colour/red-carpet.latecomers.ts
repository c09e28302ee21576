import { area, dropAt, hasCrossed, isStanding, waitUntil, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default inTurn(
  [2, 3],
  walkThrough('left', hasCrossed('me', 1)),
  waitUntil(isStanding('me')),
  dropAt(7.7, area(15, 5, 38, 7)),
  walkTo(30),
  queue('right'),
);
