// The game that the network benchmark plays. A `build` is the present code's or the release's `sim`, `campaign` and `Network`.

import { direction, inputFrom, vec } from '@throughline/sim';
import { seeded } from '../../../packages/sim/src/testing/mayhem.ts';

/** Milliseconds of virtual time: for a link to settle, and for each measurement. */
const SETTLE_MS = 3000;
export const RUN_MS = 60_000;

const WIDTH = 130;
const hall = (height, fill) => [
  ...Array(height).fill(`#${fill.repeat(WIDTH - 2)}#`),
  '#'.repeat(WIDTH),
  '#'.repeat(WIDTH),
];

/** A corridor for each robot, and above them a hall in which `cubes` bounce for ever. */
function levelOf({ loadLevel }, cubes) {
  const rows = ['#'.repeat(WIDTH), ...hall(8, '.'), ...hall(5, '.'), ...hall(5, '.')].map((row, index) =>
    index > 10 ? row.slice(0, 25) + '#'.repeat(WIDTH - 25) : row,
  );
  const bouncing = Array.from({ length: cubes }, (_, index) => ({
    type: 'cube',
    at: [3 + 2 * index, 19 + (index % 4)],
    velocity: [(index % 3) - 1.2, 0],
    spin: 50,
    restitution: 1,
    friction: 0,
  }));
  return loadLevel({
    format: 1,
    rows,
    elements: [{ type: 'spawn', at: [4, 2.6] }, { type: 'spawn', at: [20, 9.6] }, ...bouncing],
  });
}

/** Runs, stops, turns, jumps and shoots, and never holds the mouse still. */
export function activePlayer(seed) {
  const random = seeded(seed);
  let [move, angle] = [0, 0];
  return () => {
    if (random() < 1 / 25) move = Math.floor(3 * random()) - 1;
    angle += 0.02 + 0.05 * random();
    const pressed = ['jump', 'fireA', 'fireB'].filter(() => random() < 1 / 90);
    return inputFrom({ move: vec(move, 0), aim: direction(angle), held: pressed, pressed }, 0);
  };
}

/**
 * The same game, but the mouse moves only to shoot. That spares the release most of its rollbacks, so it is used
 * wherever they are not what is measured.
 */
export function calmPlayer(seed) {
  const play = activePlayer(seed);
  let aim = 0;
  return () => {
    const input = play();
    if (input.pressed) aim = input.aim;
    return { ...input, aim };
  };
}

export function start({ sim, Network }, link, { cubes = 4, seed = 1, player = activePlayer, partner, stepper } = {}) {
  const network = new Network(levelOf(sim, cubes), seed);
  const players = [
    network.join(link, player(10 * seed), { stepper }),
    network.join(link, partner ?? player(10 * seed + 1)),
  ];
  return { network: network.run(SETTLE_MS), players };
}
