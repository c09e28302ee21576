import { waitUntil, walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';
import { alight, ROOF, tramIsHome } from './through-train.ts';

export default [
  { 1: [walkTo(38.3)], 0: [walkTo(36.9)] },
  ...[3, 2].flatMap((seat) => [
    { [seat]: [waitUntil(tramIsHome), walkTo(ROOF)] },
    { [seat === 3 ? 0 : 3]: [walkTo(34)], [seat]: alight },
    { 0: [walkTo(36.9)], 3: [walkTo(35.7)] },
  ]),
  { 2: [queue('right')] },
];
