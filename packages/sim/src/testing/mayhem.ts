// A busy scene with players who mash every button: the hardest thing to keep deterministic and inside its walls.

import { AIM_STEPS, loadLevel, MOVE_STEPS, startState, step } from '../index.ts';
import { cube, end, pair, spawn } from './pieces.ts';

export const MAYHEM = {
  format: 1,
  rows: [
    '######################',
    '#p.........##.......q#',
    '#....................#',
    '#....................#',
    '#.....###.......=....#',
    '#...............=....#',
    '#..........#....=....#',
    '#..........#.........#',
    '#b.........#........d#',
    '##b........#.......d##',
    '######################',
  ],
  elements: [
    spawn(5),
    spawn(14),
    ...[0, 1, 2].map((level) => cube(8, 1.42 + 0.82 * level, { id: `stacked${level}` })),
    cube(7.5, 7.7, { id: 'big', size: 1.3, mass: 90 }),
    cube(15, 8, { id: 'bouncy', size: 0.4, mass: 1, restitution: 0.8, velocity: [9, 3], spin: 200 }),
    cube(19, 6, { id: 'hung', size: 0.6, drag: [1, 0.2], damping: 0.9, torque: 3, backFriction: 0.1 }),
    { type: 'spring', a: { at: [19, 9] }, b: { body: 'hung', at: [19.2, 6.2] }, damping: 2 },
    { type: 'plank', id: 'seesaw', at: [13.5, 6], length: 2.4 },
    { type: 'hinge', at: [13.5, 6], body: 'seesaw', stops: [-40, 40] },
    cube(3, 6, { id: 'bob', size: 0.5 }),
    { type: 'rod', a: { at: [4.5, 7.5] }, b: { body: 'bob' } },
    pair(end(4, 10, 270), end(17.5, 1, 90, 3), { efficiency: 80, turnsGravity: true }),
    { type: 'plate', id: 'plate', at: [14, 1] },
    { type: 'door', at: [11.5, 7], length: 4, inputs: ['plate'] },
  ],
};

/** A small seeded generator (Park and Miller's), giving numbers from 0 up to 1. */
export function seeded(seed) {
  // Nearby seeds would otherwise start alike.
  let value = ((Math.imul(seed, 0x9e3779b1) >>> 0) % 2147483646) + 1;
  return () => {
    value = (value * 48271) % 2147483647;
    return value / 2147483647;
  };
}

/** Inputs for two players, for each of `ticks`. */
export function mashing(seed, ticks) {
  const random = seeded(seed);
  const axis = () => (Math.floor(random() * 3) - 1) * MOVE_STEPS;
  let held = [0, 1].map(() => ({ moveX: 0, moveY: 0, aim: 0, held: 0 }));
  return Array.from({ length: ticks }, () => {
    held = held.map((last) =>
      random() < 0.04
        ? { moveX: axis(), moveY: axis(), aim: Math.floor(random() * AIM_STEPS), held: Math.floor(random() * 2) }
        : last,
    );
    return held.map((input) => ({ ...input, pressed: random() < 0.08 ? 1 << Math.floor(random() * 5) : 0 }));
  });
}

/** Every state of a run of the scene, starting with the first. */
export function playMayhem(inputs) {
  const level = loadLevel(MAYHEM);
  const states = [startState(level, [0, 1])];
  for (const frame of inputs) states.push(step(level, states.at(-1), frame));
  return states;
}
