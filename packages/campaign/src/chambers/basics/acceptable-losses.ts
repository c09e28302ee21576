// The catch: no cube can be carried to the plate, and no robot can climb from the button to its door. But what is lost
// comes back somewhere else: the cube gets there by being destroyed, and so does the robot.
// Teaches acid, fizzlers, dispensers and checkpoints.

import {
  area,
  type Chamber,
  dropAt,
  fireAt,
  grab,
  isOn,
  loadLevel,
  press,
  vec,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './acceptable-losses.json' with { type: 'json' };

const FAR_BANK = area(18, 14, 23, 19);
const LANDING = area(25, 8, 33, 12);
const CELLAR = area(19, 3, 36, 6);
const BUTTON = vec(24.5, 4.2);

const route = [
  fireAt('a', vec(2, 15)),
  fireAt('b', vec(20.5, 19)),
  grab('cube'),
  walkThrough('left', FAR_BANK),
  walkTo(25),
  dropAt(28.5, LANDING),
  dropAt(34, CELLAR),
  walkTo(24),
  press(BUTTON, isOn('button')),
  walkThrough('left', LANDING),
  walkTo(21.5),
];

export const acceptableLosses: Chamber = {
  id: 'acceptable-losses',
  level: loadLevel(file),
  story: 'You have nothing to carry water in. Recalculating. I have ordered you a colleague.',
  isTeaching: true,
  solution: [route],
};
