import { area, dropAt } from '../../script.ts';
import { queue } from '../../testing/latecomers.ts';

export default [{ 2: [dropAt(12.5, area(6, 2, 27, 8))], 3: [dropAt(19.5, area(6, 2, 27, 8)), queue('left')] }];
