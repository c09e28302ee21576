import { area, briskly, dropAt, jumpAcross, statusIs, waitUntil, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 1: [waitUntil(statusIs('lift', ({ travelled }) => travelled === 8)), walkTo(35.6)] },
  ...inTurn(
    [2, 3],
    dropAt(25, area(23, 3, 38, 9)),
    walkTo(24.3),
    briskly(waitUntil(statusIs('lift', ({ travelled }) => travelled === 0))),
    jumpAcross(25.5, 32.5),
    waitUntil(statusIs('lift', ({ travelled }) => travelled === 8)),
    queue('right'),
  ),
];
