import { queue } from '../../testing/latecomers.ts';

export default [
  { 0: [queue('right')], 1: [queue('right')] },
  { 2: [queue('right'), queue('right')], 3: [queue('right'), queue('right')] },
];
