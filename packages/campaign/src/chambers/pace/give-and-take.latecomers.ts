import { area, dropAt } from '../../script.ts';
import { inTurn } from '../../testing/latecomers.ts';

export default [...inTurn([2, 3], dropAt(15, area(27, 2, 34, 7)))];
