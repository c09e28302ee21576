import { walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';
import { beStruck, slowDown } from './go-slow.ts';

export default [
  { 1: [walkTo(30.2)], 0: [walkTo(26.5)], 3: [walkTo(16.5)], 2: [walkTo(15)] },
  { 3: [...slowDown, walkTo(8)] },
  { 0: [walkTo(24.5)], 3: [...beStruck, walkTo(22.5)] },
  { 0: [walkTo(28.9)], 2: [...slowDown, walkTo(8)] },
  { 3: [walkTo(24.5)], 2: [...beStruck, walkTo(22.5)] },
  { 3: [walkTo(27.6)], 2: [walkTo(26.2), queue('right')] },
];
