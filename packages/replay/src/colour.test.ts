import { inputFrom, sceneOf, step, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { Bench, end, pair, room, spawn } from '../../sim/src/testing/bench.ts';
import { Recorder, Replay, verify } from './index.ts';
import { INFO } from './testing/record.ts';

test('a replay keeps the colours and hours of bodies, beams and pairs, and what touches a veil', () => {
  const { level, state } = new Bench(room(12, 6), [
    spawn(11),
    pair(end(13, 3, 180, 4), end(1, 3, 0, 4), { filter: ['red'], hours: 8 }),
    { type: 'laser', at: [12, 7], facing: 270, colour: ['red', 'blue'] },
    { type: 'receiver', at: [12, 1], facing: 90, colour: ['blue'] },
    { type: 'veil', at: [3, 2.5], stops: 'red' },
    { type: 'veil', at: [6, 2.5], stops: 'night' },
  ]);
  const [pieces, states] = [[], [state]];
  const recorder = new Recorder(level, state, INFO, (bytes) => pieces.push(bytes));
  const inputs = [inputFrom({ move: vec(1, 0) }, 0)];
  while (states.length <= 80) {
    states.push(step(level, states.at(-1), inputs));
    recorder.record({ inputs, commands: [] }, states.at(-1));
  }
  recorder.finish();

  const replay = new Replay(Buffer.concat(pieces));
  const factsOf = ({
    bodies: [{ colour, hourShift }],
    portals: [{ link }],
    statuses: [, , beam, receiver, ...veils],
  }) => ({
    body: [colour, hourShift],
    link: [link.filter, link.hours],
    beam: [beam.legs.map((leg) => leg.colour), receiver],
    veils: veils.map(({ touching, passing, bump }) => [touching, passing, bump?.tick]),
  });
  const facts = states.map((_, tick) => factsOf(replay.sceneAt(tick)));
  expect(facts).toEqual(states.map((one) => factsOf(sceneOf(level, one))));
  expect(facts.at(-1)).toMatchObject({ body: [6, 8], beam: [[5], { on: false, gets: 5 }] });
  expect(facts.at(-1).veils[1][0]).toEqual([0]);
  expect(verify(replay).verified).toBe(true);
});
