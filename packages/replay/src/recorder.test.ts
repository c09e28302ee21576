import { deflateRawSync } from 'node:zlib';
import { loadLevel, startState, step } from '@throughline/sim';
import { expect, test } from 'vitest';
import { meddling } from '../../sim/src/testing/works.ts';
import { Recorder, Replay, verify } from './index.ts';
import { HALL, INFO } from './testing/record.ts';

const level = loadLevel(HALL);
const [inputLog, states] = [[...meddling(3, 620)], [startState(level, [0, 1])]];
for (const inputs of inputLog) states.push(step(level, states.at(-1), inputs));

function record(options) {
  const [pieces, writtenAt] = [[], []];
  let tick = 0;
  const write = (bytes) => pieces.push(bytes) && writtenAt.push(tick);
  const recorder = new Recorder(level, states[0], INFO, write, options);
  for (const inputs of inputLog) {
    if (++tick === 50) recorder.name(0, 'Ada');
    recorder.record({ inputs, commands: [] }, states[tick]);
  }
  recorder.finish();
  return { bytes: Buffer.concat(pieces), writtenAt: [...new Set(writtenAt)] };
}

test('a block is written on the tick that fills it', () => {
  expect(record().writtenAt).toEqual([0, 300, 600, 620]);
});

test("a file that Node's zlib compressed verifies", () => {
  expect(verify(new Replay(record({ deflate: deflateRawSync }).bytes))).toMatchObject({
    verified: true,
    ticks: 620,
  });
});
