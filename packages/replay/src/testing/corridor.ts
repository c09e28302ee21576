import { IDLE, loadLevel, MOVE_STEPS, RULES_VERSION, sceneOf, startState, step } from '@throughline/sim';
import { Recorder } from '../index.ts';
import { Writer } from '../writer.ts';
import { INFO } from './record.ts';

/** A level that is solved by walking to the right. */
export const CORRIDOR = {
  format: 1,
  name: 'Corridor',
  rows: ['#'.repeat(14), ...Array(4).fill(`#${'.'.repeat(12)}#`), '#'.repeat(14)],
  elements: [
    { type: 'spawn', at: [3, 1.6] },
    { type: 'spawn', at: [1.6, 1.6] },
    { type: 'exit', at: [11, 2.5] },
  ],
};

export const RIGHT = { ...IDLE, moveX: MOVE_STEPS };

/** Plays and records a game. `edit` changes its first state, and `skip` is ticks that are played before the recording. */
export function game({ file = CORRIDOR, seats = [0], edit = (state) => state, skip = 0 } = {}) {
  const level = loadLevel(file);
  let state = edit(startState(level, seats, 500));
  for (let tick = 0; tick < skip; tick++) state = step(level, state, [RIGHT]);
  const pieces = [];
  const recorder = new Recorder(level, state, INFO, (bytes) => pieces.push(bytes));
  const played = {
    recorder,
    get state() {
      return state;
    },
    /** `commands` come with the first of the ticks. */
    play(ticks, inputs = [], commands = []) {
      for (let tick = 0; tick < ticks; tick++) {
        const tickInputs = { inputs, commands: tick === 0 ? commands : [] };
        state = step(level, state, inputs, tickInputs.commands);
        recorder.record(tickInputs, state);
      }
      return played;
    },
    finish() {
      recorder.finish();
      return Buffer.concat(pieces);
    },
  };
  return played;
}

/** A replay whose scenes show a solve on its first tick, which no input made. */
export function forgedSolve(level, rules = RULES_VERSION) {
  const [pieces, start] = [[], startState(level, [0])];
  const writer = new Writer(level, { ...INFO, rules }, sceneOf(level, start), start, (bytes) => pieces.push(bytes));
  const state = { ...start, tick: 1, solvedTick: 1, events: [{ type: 'solved' }] };
  writer.add(sceneOf(level, state), { tickInputs: { inputs: [], commands: [] }, state });
  writer.finish();
  return Buffer.concat(pieces);
}
