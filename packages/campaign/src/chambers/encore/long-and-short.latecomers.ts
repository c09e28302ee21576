import { fireAt, holdKeys, isIn, pause, vec, walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';
import { LIFT, LOFT, LOFT_WALL, ride } from './long-and-short.ts';

const EXIT_X = 15;
const ASIDE = vec(2, 15);

// Those who are up stand behind the plank, which comes back into the loft when the lift's end is moved.
const lift = (seat, pushers) => [
  Object.fromEntries(pushers.map((pusher, place) => [pusher, [walkTo(14.6 - 1.3 * place)]])),
  { 0: [pause(120), fireAt('a', ASIDE), pause(60), fireAt('a', LOFT_WALL)] },
  { [seat]: [walkTo(LIFT)] },
  {
    [seat]: ride,
    ...Object.fromEntries(pushers.map((pusher) => [pusher, [holdKeys('right', isIn(`robot-${seat + 1}`, LOFT))]])),
  },
];

export default [
  ...lift(2, [0, 1]),
  ...lift(3, [0, 1, 2]),
  { 3: [walkTo(EXIT_X - 1.4)] },
  { 2: [queue('left')], 1: [queue('left')], 0: [queue('left')] },
];
