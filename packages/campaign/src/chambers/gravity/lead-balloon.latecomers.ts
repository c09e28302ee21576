import { jumpAcross, walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';

export default [{ 2: [walkTo(5), jumpAcross(6.6, 11), walkTo(22.4)], 3: [queue('left'), queue('left')] }];
