import { area, dropAt, falls, link, waitUntil, walkThrough, walkTo } from '../../script.ts';
import { standsFalling } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(34.3)], 1: [link('e', 'f')] },
  { 2: [walkThrough('right', area(22, 4, 28, 7)), walkTo(23.5)] },
  { 1: [link('f', 'g')] },
  { 2: [walkThrough('left', falls('me', 'up')), waitUntil(standsFalling('up'))] },
  { 1: [link('f', 'h'), walkTo(34)] },
  { 2: [walkThrough('left', area(34, 3, 40, 6)), dropAt(39.2, area(25, 11, 40, 14)), walkTo(35.5)] },
  { 3: [walkThrough('right', area(25, 11, 40, 14)), walkTo(32.5)] },
];
