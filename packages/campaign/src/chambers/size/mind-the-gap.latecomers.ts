import { area, dropAt, jumpAcross, walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';

export default [
  ...[3, 2].flatMap((seat) => [
    { 0: [walkTo(19.8)] },
    { [seat]: [jumpAcross(13.8, 19.8), jumpAcross(19.9, 24)] },
    { 0: [walkTo(31.8)] },
    { [seat]: [jumpAcross(25.8, 31.8), jumpAcross(31.9, 36), walkTo(seat === 3 ? 41 : 39.5)] },
  ]),
  { 1: [walkTo(41)] },
  { 3: [dropAt(43, area(41, 1, 44, 5))] },
  { 3: [walkTo(42.2)] },
  { 2: [dropAt(43, area(41, 1, 44, 5))] },
  { 0: [queue('right')] },
];
