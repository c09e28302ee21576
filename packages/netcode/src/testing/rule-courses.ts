// A course for each rule that a pair can have, on which a robot runs and jumps to and fro.

import assert from 'node:assert';
import { bodyOf, direction, inputFrom, loadLevel, vec } from '@throughline/sim';
import { end, pair, room, spawn } from '../../../sim/src/testing/pieces.ts';
import { Network } from './network.ts';

/** Ticks for which the robot stands while the link settles, runs one way, and waits between jumps. */
const [SETTLE, LAP, JUMP_EVERY] = [60, 300, 150];

const loop = (rules) => pair(end(11, 2, 180), end(1, 2, 0), rules);
const veil = (stops) => ({ type: 'veil', at: [4, 5], height: 8, stops });
const reaches = (pace) => (states) => states.some((state) => bodyOf(state, 0).pace === pace);
const meetsVeil = (how) => (states) => states.some(({ statuses }) => statuses[0][how].includes(0));

/** Each has its elements, and what the server's states must show for the robot to have used the rule. */
export const RULE_COURSES = {
  slow: { elements: [loop({ pace: 0.25 })], proofs: [reaches(0.25)] },
  quick: { elements: [loop({ pace: 2 })], proofs: [reaches(4)] },
  colour: { elements: [veil('red'), loop({ filter: ['red'] })], proofs: [meetsVeil('passing')] },
  hour: { elements: [veil('day'), loop({ hours: 12 })], proofs: [meetsVeil('passing'), meetsVeil('touching')] },
  motion: {
    elements: [
      { type: 'platform', id: 'ram', at: [10.5, 2], to: [7, 2], width: 1, thickness: 2, speed: 1 },
      { type: 'platform', id: 'hoist', at: [2.5, 8], to: [4, 5], surface: 'panel', speed: 1 },
      pair({ ...end(10, 2, 180), on: 'ram' }, { ...end(2.5, 7.75, 270), on: 'hoist' }),
    ],
    proofs: [(states) => states.some(({ events, statuses }) => statuses[0].rate && events.some(({ pair }) => pair))],
  },
};

function runner({ tick }) {
  const time = tick - SETTLE;
  const move = vec(time < 0 ? 0 : Math.floor(time / LAP) % 2 === 0 ? 1 : -1, 0);
  return inputFrom({ move, pressed: time % JUMP_EVERY === JUMP_EVERY - 1 ? ['jump'] : [] }, 0);
}

/** The runner's figures. A partner in a hall above never keeps a stick still, so every message causes a rollback. */
export function runCourse({ elements, proofs }, roundTrip, ms) {
  const rows = [...room(10, 2), ...room(10, 8)];
  const network = new Network(loadLevel({ format: 1, rows, elements: [...elements, spawn(6), spawn(6, 11.6)] }));
  const { replica } = network.join(roundTrip, runner);
  network.join(roundTrip, ({ tick }) => inputFrom({ move: direction(tick / 5) }, 0));
  network.run(ms);
  const states = [...network.truth.values()];
  for (const proof of proofs) assert(proof(states), 'the robot must use the rule');
  return replica.stats(network.now);
}
