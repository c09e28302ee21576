import { area, dropAt, jumpAcross, walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';

export default [
  { 0: [dropAt(40.5, area(35, 2, 42, 4)), walkTo(39)] },
  { 3: [jumpAcross(15, 19), jumpAcross(20, 26), dropAt(40.5, area(35, 2, 42, 5))] },
  { 1: [walkTo(36.6)], 0: [walkTo(37.9)], 3: [walkTo(39.2)] },
  { 2: [jumpAcross(15, 19), jumpAcross(20, 26), dropAt(40.5, area(35, 2, 42, 5)), queue('left')] },
];
