// The catch: the gap is too wide to jump, even from a portal high on the wall. A portal turns the speed of a fall
// sideways, so the way across is down.
// Teaches the fling. The floor panel is one portal wide and against the wall, so a step off the board can’t miss it.

import { area, type Chamber, dropAt, fireAt, loadLevel, vec, walkTo } from '../../script.ts';
import file from './strike.json' with { type: 'json' };

const PIT_FLOOR = vec(3, 2);
const LANE = area(21, 7, 36, 13);

const route = [fireAt('b', vec(2, 19.5)), fireAt('a', PIT_FLOOR), dropAt(PIT_FLOOR.x, LANE), walkTo(31)];

export const strike: Chamber = {
  id: 'strike',
  level: loadLevel(file),
  story: 'In twenty metres, keep falling.',
  isTeaching: true,
  solution: [route],
};
