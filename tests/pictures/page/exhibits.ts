// Three small rooms, each of which shows one thing that the renderer does.

import { inputFrom, loadLevel, vec } from '@throughline/sim';

const ROWS = ['########', '#......#', '#......#', '#......#', '#......#', '#......#', '########'];

const end = (x, y, facing, width) => ({ at: [x, y], facing, width });

function exhibit({ robot, aim, pair: [a, b], cubes = [], tick, ...fields }) {
  const elements = [
    { type: 'spawn', at: robot },
    { type: 'pair', a, b },
    ...cubes.map((cube) => ({ type: 'cube', ...cube })),
  ];
  return { level: loadLevel({ format: 1, rows: ROWS, elements, ...fields }), input: inputFrom({ aim }, 0), tick };
}

const corridor = {
  robot: [3, 1.6],
  aim: vec(1, 0.2),
  cubes: [{ at: [5.2, 1.4] }],
  pair: [end(1, 2.5, 0, 3), end(7, 2.5, 180, 3)],
  tick: 40,
};

const endlessFall = {
  robot: [4, 4],
  aim: vec(1, -1),
  pair: [end(4, 1, 90, 3), end(4, 6, 270, 3)],
  maxSpeed: 15,
  tick: 66,
};

/** With no weight, the cube stays half-way. */
const halfWay = {
  robot: [4.6, 1.6],
  aim: vec(1, 1),
  cubes: [{ at: [6.95, 4], size: 1.3, angle: 25 }],
  pair: [end(2.5, 1, 90, 2.4), end(7, 4, 180, 2.4)],
  gravity: 0,
  tick: 40,
};

export const EXHIBITS = [corridor, endlessFall, halfWay].map(exhibit);
