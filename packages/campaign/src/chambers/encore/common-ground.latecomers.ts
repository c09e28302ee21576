import { after, area, dropAt, holdKeys, jumpOnto, vec, walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';

export default [
  { 1: [holdKeys('right', after(60))] },
  { 0: [walkTo(33.2)] },
  { 2: [dropAt(12.2, area(2, 3, 14, 5)), walkTo(30.8)] },
  { 3: [dropAt(12.2, area(2, 3, 14, 5)), walkTo(29)] },
  { 2: [jumpOnto(vec(32.2, 4))], 0: [walkTo(33.9)] },
  { 2: [walkTo(33.6)], 0: [walkTo(36.2)], 3: [jumpOnto(vec(32.3, 4))] },
  { 2: [queue('right')], 3: [queue('right')] },
];
