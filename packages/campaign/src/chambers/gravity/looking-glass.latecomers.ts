import { queue } from '../../testing/latecomers.ts';

export default [{ 2: [queue('right')], 3: [queue('right')], 0: [queue('right')], 1: [queue('right')] }];
