import { area, dropAt } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default inTurn([3, 2], dropAt(20.5, area(22, 9, 31, 11)), queue('right'));
