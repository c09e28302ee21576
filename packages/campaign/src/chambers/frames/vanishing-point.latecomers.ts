import { all, area, bodyIs, dropAt, falls, isPowered, waitUntil, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue, standsIn } from '../../testing/latecomers.ts';

export default [
  { 1: [walkTo(17.3)] },
  ...inTurn(
    [3, 2],
    dropAt(19, falls('me', 'right')),
    waitUntil(
      all(
        bodyIs('me', ({ scale }) => scale < 0.35),
        standsIn(22, 9, 25, 18),
      ),
    ),
    walkTo(9.5),
    waitUntil(isPowered('hatch')),
    walkThrough('down', area(12, 2, 23, 6)),
    walkTo(18),
    queue('left'),
  ),
];
