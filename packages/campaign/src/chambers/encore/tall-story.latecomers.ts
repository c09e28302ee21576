import { after, hasScale, holdKeys, walkThrough, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [
  { 0: [walkTo(29.5)] },
  ...inTurn([3, 2], walkThrough('right', hasScale('me', 0.5)), holdKeys(null, after(2)), walkTo(27.5), queue('right')),
];
