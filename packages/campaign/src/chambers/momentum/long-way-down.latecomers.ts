import { area, dropAt, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [{ 0: [walkTo(30.2)] }, ...inTurn([3, 2], dropAt(10, area(19, 6, 31, 9)), queue('right'))];
