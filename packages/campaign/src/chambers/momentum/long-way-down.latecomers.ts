import { area, dropAt, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [{ 1: [walkTo(35.7)] }, ...inTurn([2, 3], dropAt(7.8, area(26, 6, 38, 9)), queue('right'))];
