import { inputFrom, sceneOf, step, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Bench, end, pair, room, spawn } from '../../sim/src/testing/bench.ts';
import { Recorder, Replay, verify } from './index.ts';
import { INFO } from './testing/record.ts';

test('a replay keeps the pace of bodies and pairs', () => {
  const { level, state } = new Bench(room(12, 6), [spawn(11), pair(end(13, 2, 180), end(1, 2, 0), { pace: 0.3 })]);
  const [pieces, states] = [[], [state]];
  const recorder = new Recorder(level, state, INFO, (bytes) => pieces.push(bytes));
  const inputs = [inputFrom({ move: vec(1, 0) }, 0)];
  while (states.length <= 30) {
    states.push(step(level, states.at(-1), inputs));
    recorder.record({ inputs, commands: [] }, states.at(-1));
  }
  recorder.finish();

  const replay = new Replay(Buffer.concat(pieces));
  const pacesOf = ({ bodies, portals }) => [bodies[0].pace, ...portals.map(({ link }) => link.pace)].map(Math.fround);
  const paces = states.map((_, tick) => pacesOf(replay.sceneAt(tick)));
  expect(paces).toEqual(states.map((one) => pacesOf(sceneOf(level, one))));
  expect([paces[0][0], paces.at(-1)[0]]).toEqual([1, Math.fround(0.3)]);
  expect(verify(replay).verified).toBe(true);
});
