import { deflateRawSync } from 'node:zlib';
import { loadLevel, startState, step } from '@throughline/sim';
import { expect, test } from 'vitest';
import { meddling } from '../../sim/src/testing/works.ts';
import { Recorder, Replay, verify } from './index.ts';
import { HALL, INFO } from './testing/record.ts';

const level = loadLevel(HALL);
const [inputLog, states] = [[...meddling(3, 620)], [startState(level, [0, 1])]];
for (const inputs of inputLog) states.push(step(level, states.at(-1), inputs));

/** `lag` is the ticks that pass before a due batch is given its turn. */
function record(lag, options = {}) {
  const [pieces, writtenAt] = [[], []];
  let [tick, turn] = [0, null];
  const whenDue = () => {
    turn = tick + lag;
  };
  const write = (bytes) => pieces.push(bytes) && writtenAt.push(tick);
  const recorder = new Recorder(level, states[0], INFO, write, { whenDue, ...options });
  for (const inputs of inputLog) {
    if (++tick === 50) recorder.name(0, 'Ada');
    recorder.record({ inputs, commands: [] }, states[tick]);
    if (tick === turn) recorder.encode();
  }
  recorder.finish();
  return { bytes: Buffer.concat(pieces), writtenAt: [...new Set(writtenAt)] };
}

test('the file is the same whenever its batches are encoded, and a batch that gets no turn waits only six ticks', () => {
  const [prompt, late, never] = [0, 3, Infinity].map((lag) => record(lag));
  expect([late.bytes.equals(prompt.bytes), never.bytes.equals(prompt.bytes)]).toEqual([true, true]);
  expect([prompt, late, never].map(({ writtenAt }) => writtenAt)).toEqual([
    [0, 300, 600, 620],
    [0, 303, 603, 620],
    [0, 306, 606, 620],
  ]);
});

test("a file that Node's zlib compressed verifies", () => {
  expect(verify(new Replay(record(0, { deflate: deflateRawSync }).bytes))).toMatchObject({
    verified: true,
    ticks: 620,
  });
});
