import { IDLE, inputFrom, loadLevel, vec } from '@throughline/sim';

const wall = (width) => '#'.repeat(width);
const hall = (width, height) => Array(height).fill(`#${'.'.repeat(width - 2)}#`);
const end = (x, y, facing) => ({ at: [x, y], facing });
const cube = (x, y, fields = {}) => ({ type: 'cube', at: [x, y], ...fields });

/** A corridor, and above it two halls whose floor is at y = 7. */
const ROWS = [
  wall(32),
  ...Array(10).fill(hall(12, 1)[0] + hall(20, 1)[0]),
  wall(32),
  wall(32),
  ...hall(32, 4),
  wall(32),
];

const FIXTURES = [
  { type: 'spawn', at: [4, 1.6] },
  { type: 'spawn', at: [18, 1.6] },
  { type: 'pair', a: end(1, 2, 0), b: end(31, 2, 180) },
  { type: 'pair', a: end(3, 7, 90), b: end(9, 7, 90) },
];

/** Both robots run the corridor, each shoving a cube. Upstairs one cube bobs through the floor, and three tumble. */
const MOVING_CUBES = [
  cube(5.2, 1.41),
  cube(19.2, 1.41),
  cube(3, 11),
  ...[17, 22, 27].map((x, index) =>
    cube(x, 12 + index, { velocity: [7 - 6 * index, 2], spin: 100, restitution: 1, friction: 0 }),
  ),
];

const RUNNING = [0, 1].map(() => inputFrom({ move: vec(1, 0) }, 0));
const scene = (rows, elements, inputs) => ({ level: loadLevel({ format: 1, rows, elements }), inputs });

export const MOVING = scene(ROWS, [...FIXTURES, ...MOVING_CUBES], RUNNING);

export const RESTING = scene(
  ROWS,
  [...FIXTURES, ...[8, 22].map((x) => cube(x, 1.41)), ...[6, 17, 22, 27].map((x) => cube(x, 7.41))],
  [IDLE, IDLE],
);

/** The worst case for contacts: one heap, never still, going round the corridor and through its portals. */
export const HEAP = scene(
  ROWS,
  [
    FIXTURES[0],
    { type: 'spawn', at: [2.7, 1.6] },
    ...FIXTURES.slice(2),
    ...[0, 1, 2, 3, 4, 5].map((index) =>
      cube(5.1 + 0.82 * (index % 3), 1.41 + 0.81 * Math.floor(index / 3), { mass: 10 }),
    ),
  ],
  RUNNING,
);

/** A pit of balls that bounce on each other, as a sandbox's players make. */
export const BALLS = scene(
  [wall(14), ...hall(14, 12), wall(14)],
  [
    { type: 'spawn', at: [2, 12] },
    ...Array.from({ length: 90 }, (_, index) => ({
      type: 'ball',
      at: [2 + 1.1 * (index % 10) + 0.05 * Math.floor(index / 10), 1.5 + 0.8 * Math.floor(index / 10)],
      size: 0.5,
      mass: 3,
      restitution: 0.92,
    })),
  ],
  [],
);

/** The moving scene, with nine more copies of its rooms beside it. */
export const WIDE = scene(
  ROWS.map((row) => row.repeat(10)),
  [...FIXTURES, ...MOVING_CUBES],
  RUNNING,
);

/** Cubes that bounce about one long hall, with the same room for each of 80. */
export function scattered(count) {
  const cubes = Array.from({ length: count }, (_, index) =>
    cube(8 + 10 * index, 4 + (index % 8), { velocity: [(index % 4) - 1.5, 0], spin: 60, restitution: 1, friction: 0 }),
  );
  return scene([wall(812), ...hall(812, 12), wall(812)], [FIXTURES[0], ...cubes], []);
}
