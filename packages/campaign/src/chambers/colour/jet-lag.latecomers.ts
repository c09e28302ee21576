import { area, walkThrough } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default inTurn([2, 3], walkThrough('left', area(20, 9, 31, 11)), queue('right'));
