import { fireAt, waitUntil, walkTo } from '../../script.ts';
import { standsIn } from '../../testing/latecomers.ts';
import { ASIDE, climb, HIGH_SOURCE } from './steep-learning-curve.ts';

export default [
  { 0: [waitUntil(standsIn(10, 17, 14, 21))] },
  ...[2, 3].flatMap((seat) => [
    { [seat]: [walkTo(23.5)] },
    { 1: [fireAt('a', HIGH_SOURCE)] },
    { [seat]: climb },
    { 1: [fireAt('a', ASIDE)], [seat]: [waitUntil(standsIn(10, 17, 15, 21))] },
  ]),
];
