import { fireAt, isIn, isOn, pause, waitUntil, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';
import { COUNTERWEIGHT, LIFT, TOP } from './all-change.ts';

export default [
  { 1: [walkTo(11)], 2: [walkTo(13.5)] },
  { 1: [fireAt('b', LIFT)] },
  { 0: [walkTo(7)], 1: [waitUntil(isOn('high-plate')), pause(180), fireAt('b', COUNTERWEIGHT)] },
  { 0: [walkTo(2.8)], 2: [waitUntil(isIn('me', TOP))] },
  ...inTurn([1, 2, 3], queue('left')),
];
