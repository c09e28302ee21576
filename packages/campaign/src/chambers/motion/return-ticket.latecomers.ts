import { walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';
import { charge } from './return-ticket.ts';

export default [{ 1: [walkTo(29.8)] }, ...inTurn([3, 2], ...charge, queue('right'))];
