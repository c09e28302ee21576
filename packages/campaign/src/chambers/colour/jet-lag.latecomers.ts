import { area, walkThrough } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default inTurn([3, 2], walkThrough('right', area(20, 9, 31, 11)), queue('right'));
