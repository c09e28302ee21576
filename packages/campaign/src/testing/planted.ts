// Levels that one robot can finish, each in one way, and their twins in which that way is shut.

import { loadLevel } from '@throughline/sim';

const level = (rows, elements, fields = {}) => loadLevel({ format: 1, rows, elements, ...fields });
const spawn = (x, y) => ({ type: 'spawn', at: [x, y] });
const exit = (x, y) => ({ type: 'exit', at: [x, y] });

const walking = (isOpen) =>
  level(
    [
      'XXXXXXXXXXXXXXXXXXXXXXXX',
      'X......................X',
      'X......................X',
      'X......................X',
      `X...........${isOpen ? '.' : 'X'}..........X`,
      'X...........X..........X',
      'XXXXXXXXXXXXXXXXXXXXXXXX',
    ],
    [spawn(2, 1.6), exit(21.5, 2.5)],
  );

const portals = (isOpen) =>
  level(
    [
      'XXXXXXXXXXXXXXXXXXXXXXXX',
      ...Array(4).fill(`#...........${isOpen ? '=' : 'G'}..........#`),
      'XXXXXXXXXXXXXXXXXXXXXXXX',
    ],
    [spawn(6, 1.6), exit(16, 2.5)],
  );

const cube = (isOpen) =>
  level(
    ['X'.repeat(24), ...Array(3).fill(`X${'.'.repeat(22)}X`), 'X'.repeat(24)],
    [
      spawn(12, 1.6),
      exit(21.5, 2.5),
      // Beyond the robot from the plate, so that it takes more than a walk toward the exit.
      { type: 'cube', at: [14, 1.4] },
      { type: 'plate', id: 'plate', at: [5, 1], needs: isOpen ? 'weight' : 'robot' },
      { type: 'door', at: [18, 2.5], inputs: ['plate'] },
    ],
  );

/** The only panels are the floor of the pit and a slope beside it. A pair that halves speed falls short of the ledge. */
const fling = (isOpen) =>
  level(
    [
      'XXXXXXXXXXXXXXXXXXXXXXXXXXXX',
      ...Array(5).fill('X..........................X'),
      'X=======...................X',
      ...Array(5).fill('X..........................X'),
      'Xb.................XXXXXXXXX',
      'X#b................XXXXXXXXX',
      'XX#b...............XXXXXXXXX',
      'XXXX...............XXXXXXXXX',
      'XXXX...............XXXXXXXXX',
      'XXXXXXXX####XXXXXXXXXXXXXXXX',
    ],
    [spawn(4, 12.6), exit(25.5, 7.5)],
    { guns: [{ efficiency: isOpen ? 100 : 50 }] },
  );

/** Two sealed cells. The frames start linked within the first, and the plug of the third is in one cell or the other. */
const frames = (isOpen) =>
  level(
    ['X'.repeat(24), ...Array(4).fill('X............XX........X'), 'X'.repeat(24)],
    [
      spawn(6, 1.6),
      exit(17, 2.5),
      { type: 'frame', id: 'left', at: [1, 2], facing: 0, link: 'right', plug: [5, 3] },
      { type: 'frame', id: 'right', at: [13, 2], facing: 180, plug: [6, 3] },
      { type: 'frame', id: 'far', at: [23, 2], facing: 180, plug: [isOpen ? 7 : 20, 3] },
    ],
  );

/** The button is too far from the door to run in its time, but the spawn is not. */
const respawn = (isOpen) =>
  level(
    ['X'.repeat(24), ...Array(3).fill(`X${'.'.repeat(22)}X`), 'X'.repeat(24)],
    [
      spawn(isOpen ? 16 : 3, 1.6),
      exit(21.5, 2.5),
      { type: 'button', id: 'button', at: [2, 2], seconds: 1.5 },
      { type: 'door', at: [18, 2.5], inputs: ['button'] },
    ],
  );

export const PLANTED = { walking, portals, cube, fling, frames, respawn };
