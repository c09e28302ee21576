// One robot fails because only a robot opens the closet, and there is no panel inside it or within 6 m of its door.
// The small plate inside lets anyone out, so two robots that squeeze in together are not trapped.

import { type Box, loadLevel, vec } from '@throughline/sim';
import type { Chamber } from '../../chamber.ts';
import { cubeIsLeftIn, isPressed, partnerIsIn } from '../../conditions.ts';
import { fireAt, grab, putDown, waitUntil, walkThrough, walkTo } from '../../goals.ts';
import file from './top-shelf.json' with { type: 'json' };

const HALL: Box = { left: 1, bottom: 1, right: 27, top: 9 };
const UPSTAIRS: Box = { left: 1, bottom: 10, right: 27, top: 15 };
const EXIT_PLATE: Box = { left: 23, bottom: 1, right: 27, top: 2 };

const holder = [
  walkTo(3.5),
  waitUntil(cubeIsLeftIn('cube', EXIT_PLATE)),
  walkTo(8),
  fireAt('b', vec(27, 11.5)),
  fireAt('a', vec(1, 2)),
  walkThrough('left', UPSTAIRS),
  walkTo(15.8),
];

const fetcher = [
  waitUntil(isPressed('closet-plate')),
  fireAt('a', vec(1, 11.5)),
  fireAt('b', vec(27, 2)),
  walkThrough('right', UPSTAIRS),
  walkTo(10.4),
  grab('cube'),
  walkThrough('left', HALL),
  walkTo(22.6),
  putDown('right'),
  walkTo(12),
  waitUntil(partnerIsIn(UPSTAIRS)),
  walkThrough('left', UPSTAIRS),
  walkTo(17.3),
];

export const topShelf: Chamber = {
  id: 'top-shelf',
  level: loadLevel(file),
  hint: 'Shots pass through grating. One of you holds the left plate while the other portals upstairs for the cube.',
  solution: [holder, fetcher],
};
