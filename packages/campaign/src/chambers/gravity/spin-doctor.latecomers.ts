import { queue } from '../../testing/latecomers.ts';

export default [{ 2: [queue('right')], 3: [queue('left')] }];
