import {
  area,
  fireAt,
  hasCrossed,
  holdKeys,
  isIn,
  isOn,
  isPowered,
  isStanding,
  not,
  pause,
  vec,
  waitUntil,
  walkThrough,
  walkTo,
} from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';

const slowDown = [
  fireAt('a', vec(2, 7)),
  fireAt('b', vec(11.5, 13)),
  walkThrough('left', hasCrossed('me', 1)),
  waitUntil(isStanding('me')),
  walkTo(13.3),
];

const cross = [
  waitUntil(isOn('far-plate')),
  holdKeys('right', isIn('me', area(13.8, 6, 19, 10))),
  holdKeys('right', isIn('me', area(17.2, 2, 19, 10)), { jump: true }),
  holdKeys(null, not(isPowered('second-beam')), { jump: true }),
  walkTo(21),
];

const workPlate = [walkTo(24.4), pause(95), walkTo(26)];

export default [
  { 0: [queue('right')], 1: [walkTo(25.4)], 2: slowDown },
  { 1: workPlate, 2: cross },
  { 1: [walkTo(29.8)], 2: [walkTo(25.4)], 3: slowDown },
  { 2: workPlate, 3: cross },
  { 2: [queue('right')], 3: [walkTo(26), queue('right')] },
];
