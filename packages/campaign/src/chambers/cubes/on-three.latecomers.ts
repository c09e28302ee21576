import { area, dropAt, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [{ 1: [walkTo(31.8)] }, ...inTurn([3, 2], dropAt(36.5, area(31, 2, 38, 6)), queue('left'))];
