import { hasScale, jumpOnto, vec, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  ...inTurn([2, 3], walkThrough('left', hasScale('me', 0.5)), jumpOnto(vec(30, 6)), walkTo(34), queue('right')),
];
