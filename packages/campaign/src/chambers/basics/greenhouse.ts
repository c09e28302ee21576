// The catch: the panel inside can be shot only from the roof, and the door’s timer is too short for the climb. Portals
// stay where they are, so the way in is made first and the button is pressed last.
// Teaches glass, grating and timed buttons.

import { area, type Chamber, fireAt, isOn, loadLevel, press, vec, walkThrough, walkTo } from '../../script.ts';
import file from './greenhouse.json' with { type: 'json' };

const ROOF = area(20, 9, 29, 14);
const INSIDE = area(21, 2, 28, 8);
const BUTTON = vec(6, 3.2);

const route = [
  fireAt('a', vec(2, 3)),
  fireAt('b', vec(21.5, 14)),
  walkThrough('left', ROOF),
  walkTo(25),
  fireAt('b', vec(21, 3.2)),
  walkTo(6.5),
  press(BUTTON, isOn('button')),
  walkThrough('left', INSIDE),
  walkThrough('right', area(30, 2, 34, 5)),
];

export const greenhouse: Chamber = {
  id: 'greenhouse',
  level: loadLevel(file),
  story: 'None of these plants is the fern. Do not water them. They will only come to expect it.',
  isTeaching: true,
  solution: [route],
};
