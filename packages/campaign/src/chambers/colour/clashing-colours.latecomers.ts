import { area, walkThrough } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default inTurn([3, 2], walkThrough('right', area(27, 2, 38, 4)), queue('right'));
