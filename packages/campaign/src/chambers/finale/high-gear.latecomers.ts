import { walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';
import { fly } from './high-gear.ts';

export default [
  {
    0: [walkTo(31)],
    1: [walkTo(32.3)],
    2: [walkTo(22.5), ...fly, walkTo(29.7)],
    3: [walkTo(20.5), ...fly, queue('right')],
  },
];
