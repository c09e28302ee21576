import { walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(15.8)], 1: [walkTo(17.3)] },
  { 2: [queue('left'), queue('left')], 3: [queue('left'), queue('left')] },
];
