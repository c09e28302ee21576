// The catch: both plates need the one cube, and lifting it shuts the gate. The gate is only needed for one shot, and
// the cube then leaves by portal.
// Teaches cubes, plates and doors. The low panel is in sight of the first plate, so a robot that is shut in without the
// cube can still get out. A cube that goes down the trapdoor is destroyed, and comes back where it began.

import {
  area,
  type Chamber,
  carryTo,
  drop,
  dropAt,
  fireAt,
  grab,
  loadLevel,
  vec,
  walkThrough,
  walkTo,
} from '../../script.ts';
import file from './double-duty.json' with { type: 'json' };

const SHELF = area(22, 7, 33, 12);
const EXIT_ROOM = area(26, 2, 33, 6);

const route = [
  carryTo('cube', 5),
  drop(),
  walkTo(15.5),
  fireAt('b', vec(26, 12)),
  walkTo(8),
  fireAt('a', vec(2, 3.5)),
  grab('cube'),
  walkThrough('left', SHELF),
  walkTo(27),
  carryTo('cube', 23.5),
  drop(),
  dropAt(31.5, EXIT_ROOM),
  walkTo(27.8),
];

export const doubleDuty: Chamber = {
  id: 'double-duty',
  level: loadLevel(file),
  story: 'You are now sixty metres from the fern, and making excellent time.',
  isTeaching: true,
  solution: [route],
};
