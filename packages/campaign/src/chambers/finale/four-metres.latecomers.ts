import { walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(26.5)], 1: [walkTo(24.3)] },
  { 3: [walkTo(23)], 2: [walkTo(21.7)] },
  { 0: [queue('left')] },
];
