import { walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [{ 1: [walkTo(26.2)] }, ...inTurn([3, 2], queue('right'))];
