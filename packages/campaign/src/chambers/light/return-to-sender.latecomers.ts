import { area, carryTo, drop, dropAt, grab, walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';

export default [
  { 3: [grab('mirror'), walkTo(11)] },
  { 2: [walkTo(26.4)] },
  { 3: [carryTo('mirror', 6.3), drop('left')] },
  { 2: [queue('right')] },
  { 3: [dropAt(25, area(23, 2, 31, 5)), queue('right')] },
];
