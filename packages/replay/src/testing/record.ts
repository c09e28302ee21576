import { loadLevel, startState, step, withLatest } from '@throughline/sim';
import { meddling, WORKS } from '../../../sim/src/testing/works.ts';
import { Recorder } from '../index.ts';

export const INFO = { date: '2026-12-26T12:00:00.000Z', chamber: null };

/** Joins, leaves and restarts, by the tick that they lead to. */
const COMMANDS = {
  40: [{ type: 'join', seat: 2 }],
  200: [{ type: 'away', seat: 2 }],
  330: [{ type: 'leave', seat: 2 }],
  500: [{ type: 'restart' }],
};

export const HALL = {
  format: 1,
  rows: ['#'.repeat(12), ...Array(4).fill(`#${'.'.repeat(10)}#`), '#'.repeat(12)],
  elements: [{ type: 'spawn', at: [3, 1.6] }],
};

/** A match with every element, order and command in it. `pieces` are the writes, and `states` the truth. */
export const recordWorks = (ticks, seed = 3) => record(WORKS, ticks, seed);

/** The same play in an empty hall, which is far cheaper to simulate and to read. */
export const recordHall = (ticks) => record(HALL, ticks, 3);

function record(file, ticks, seed) {
  const level = loadLevel(file);
  const [pieces, states] = [[], [startState(level, [0, 1], 1000)]];
  const recorder = new Recorder(level, states[0], INFO, (bytes) => pieces.push(bytes));
  /** How many pieces there were after each tick. */
  const writesBy = [pieces.length];
  const latest = [[]];
  recorder.name(1, '<b>Ünïcode 名前</b>');
  for (const inputs of meddling(seed, ticks)) {
    const tickInputs = {
      inputs: states.length % 90 < 5 ? [null, inputs[1]] : inputs,
      commands: COMMANDS[states.length] ?? [],
    };
    states.push(step(level, states.at(-1), tickInputs.inputs, tickInputs.commands));
    latest.push(withLatest(latest.at(-1), tickInputs.inputs));
    recorder.record(tickInputs, states.at(-1));
    writesBy.push(pieces.length);
  }
  recorder.finish();
  return { level, pieces, writesBy, states, latest, bytes: Buffer.concat(pieces) };
}
