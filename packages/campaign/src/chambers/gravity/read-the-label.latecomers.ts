import { area, dropAt } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [...inTurn([3, 2], dropAt(21, area(17, 1, 25, 4)), queue('right'))];
