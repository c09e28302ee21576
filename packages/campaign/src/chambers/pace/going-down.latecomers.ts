import { area, dropAt, walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(22.5)], 1: [queue('right')] },
  { 2: [dropAt(14, area(9, 2, 17, 4)), walkTo(20.5)] },
  { 3: [dropAt(14, area(9, 2, 17, 4)), walkTo(19)] },
  { 0: [queue('right')], 2: [queue('right')], 3: [queue('right')] },
];
