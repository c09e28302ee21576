import { area, dropAt, fireAt, isIn, vec, walkTo } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';

export default [
  { 0: [queue('left')], 1: [queue('left')] },
  { 3: [dropAt(25, area(23, 2, 37, 7)), walkTo(24), queue('left')] },
  {
    2: [
      walkTo(6.5),
      fireAt('b', vec(13, 23)),
      walkTo(5),
      fireAt('a', vec(3, 9)),
      dropAt(3, isIn('me', area(12, 16, 26, 23))),
      dropAt(25, area(23, 2, 37, 7)),
      walkTo(24),
      queue('left'),
    ],
  },
];
