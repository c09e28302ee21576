import { dropAt, jumpOnto, vec, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';
import { ATTIC, STREET } from './knock-on-effect.ts';

export default [
  { 1: [walkTo(35.3)], 0: [walkTo(33.2)] },
  ...inTurn([2, 3], dropAt(11, STREET), jumpOnto(vec(14, 3)), walkThrough('right', ATTIC), walkTo(29), queue('right')),
];
