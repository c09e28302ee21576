import { area, dropAt, holdKeys, isIn, isOn, press, vec } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default inTurn(
  [2, 3],
  dropAt(5, area(4, 2, 6, 3)),
  press(vec(3.7, 4), isOn('fuse')),
  holdKeys(null, isIn('me', area(22, 13, 30, 19))),
  queue('right'),
);
