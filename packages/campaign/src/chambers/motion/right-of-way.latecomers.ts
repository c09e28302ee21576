import { jumpAcross, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';
import { charge } from './right-of-way.ts';

export default [
  { 0: [walkTo(35.8)], 1: [walkTo(31.5)] },
  { 2: [walkTo(22.5), ...charge, walkTo(29.8)] },
  { 1: [walkTo(34.4)], 2: [walkTo(31.5)] },
  { 3: [jumpAcross(28.4, 22.5), ...charge, walkTo(29.8)] },
  ...inTurn([2, 3], queue('right')),
];
