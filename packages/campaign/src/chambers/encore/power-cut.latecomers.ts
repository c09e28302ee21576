import { area, dropAt, fireAt, isOn, jumpAcross, respawn, waitUntil, walkThrough, walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';
import { FAR_HIGH, FAR_LOW, FAR_ROOM, OVER_LEDGE, upToTheLedge, YARD, YARD_LOW } from './power-cut.ts';

// Seat 1 goes back to hold the plate, and seat 0's pair takes the red of the other three.
export default [
  { 2: [walkTo(30.3)] },
  { 3: [walkTo(31.8)] },
  { 2: [dropAt(25.5, YARD), walkTo(24)] },
  {
    3: [walkTo(30.3)],
    1: [walkTo(5), fireAt('a', OVER_LEDGE), fireAt('b', FAR_LOW), ...upToTheLedge('left'), walkTo(31.8)],
  },
  { 3: [dropAt(25.5, YARD)], 0: [walkTo(11), fireAt('b', FAR_HIGH)] },
  { 0: [walkTo(19)] },
  { 1: [respawn(), walkTo(11.3)], 0: [waitUntil(isOn('power')), fireAt('a', YARD_LOW)] },
  { 3: [walkThrough('right', FAR_ROOM), walkTo(8.9), jumpAcross(9, 14), walkTo(17.6)] },
  { 2: [walkThrough('right', FAR_ROOM), walkTo(8.9), jumpAcross(9, 14), walkTo(16.3)] },
  { 1: [walkTo(3.4)], 0: [jumpAcross(19.2, 12), walkTo(4.8), fireAt('a', FAR_LOW), fireAt('b', FAR_HIGH)] },
  { 1: [walkThrough('left', area(2, 5, 7, 9)), queue('right')] },
  { 0: [queue('right')] },
];
