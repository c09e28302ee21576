import { jumpOnto, vec, walkTo } from '../../script.ts';
import { inTurn, queue } from '../../testing/latecomers.ts';

export default [...inTurn([3, 2], walkTo(29), jumpOnto(vec(32.5, 5)), queue('right'))];
