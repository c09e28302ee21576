import { after, area, briskly, holdKeys, isIn, jumpOnto, vec, waitUntil, walkThrough, walkTo } from '../../script.ts';
import { inTurn } from '../../testing/latecomers.ts';

export default [
  { 0: [jumpOnto(vec(34, 19))] },
  ...inTurn(
    [3, 2],
    holdKeys('right', isIn('me', area(24, 4, 38, 7.5))),
    briskly(waitUntil(isIn('me', area(2, 20.8, 4, 23)))),
    walkThrough('right', area(4, 20, 9, 23)),
    walkTo(30),
    holdKeys('right', after(180), { jump: true }),
  ),
];
