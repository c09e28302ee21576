import { area, briskly, isOn, waitUntil, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  ...inTurn(
    [2, 3],
    walkThrough('left', area(2, 2, 30, 5)),
    walkTo(9),
    briskly(waitUntil(isOn('first-plate'))),
    walkTo(15),
    briskly(waitUntil(isOn('second-plate'))),
    walkTo(21),
    briskly(waitUntil(isOn('third-plate'))),
    walkThrough('right', area(17, 10, 30, 15)),
    queue('left'),
  ),
];
