import { dropAt, waitUntil, walkTo } from '../../script.ts';
import { queue, standsFalling } from '../../testing/latecomers.ts';

export default [
  {
    2: [waitUntil(standsFalling('left'))],
    3: [waitUntil(standsFalling('right'))],
    0: [walkTo(29.3)],
    1: [walkTo(30.8)],
  },
  { 2: [dropAt(7.5, standsFalling('up')), queue('right')] },
  { 3: [dropAt(14.5, standsFalling('up')), queue('right'), queue('right')] },
];
