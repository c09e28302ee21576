import { area, dropAt, fireAt, jumpOnto, respawn, vec, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [respawn(), walkTo(9)] },
  { 2: [fireAt('a', vec(8, 10)), fireAt('b', vec(2, 5))] },
  { 0: [walkTo(5)] },
  { 3: [walkThrough('right', area(12, 14, 26, 17)), walkTo(14), jumpOnto(vec(11, 15)), walkTo(7)] },
  { 2: [walkThrough('right', area(12, 14, 26, 17)), walkTo(14), jumpOnto(vec(11, 15)), fireAt('b', vec(32, 23))] },
  ...inTurn([0, 3, 2], dropAt(3, area(28, 12, 35, 15)), queue('left')),
];
