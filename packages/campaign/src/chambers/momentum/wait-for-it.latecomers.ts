import { area, bodyIs, holdKeys, isIn, walkTo } from '../../script.ts';
import { inTurn, queue, standsIn } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(32.5)] },
  ...inTurn(
    [3, 2],
    holdKeys('right', isIn('me', area(13.3, 0, 27, 14))),
    holdKeys('right', isIn('me', area(21, 0, 27, 14)), { jump: true }),
    holdKeys(
      null,
      bodyIs('me', ({ velocity }) => velocity.y > 5),
    ),
    holdKeys('right', standsIn(27, 7, 36, 9)),
    queue('right'),
  ),
];
