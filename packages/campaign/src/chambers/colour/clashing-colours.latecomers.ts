import { dropAt, walkThrough } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';
import { LOWER, UPPER } from './clashing-colours.ts';

export default inTurn([2, 3], walkThrough('left', UPPER), dropAt(17, LOWER), queue('right'));
