import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Recorder } from '@throughline/replay';
import { loadLevel, startState } from '@throughline/sim';
import { expect, test } from 'vitest';
import { HALL, INFO } from '../../packages/replay/src/testing/record.ts';
import { hall, json, printed, refusal, scratchFile, scratchFolder, start } from '../support/throughline.ts';

const LEDGE = ['examples/ledge.json', '--inputs', 'examples/ledge.inputs.json', '--seconds', '12'];

async function record(...args) {
  const path = join(scratchFolder(), 'run.tlreplay');
  return { path, run: await json('simulate', ...args, '--record', path) };
}

test('a recorded run is described, and verifies to the hash that simulate printed', async () => {
  const { path, run } = await record(...LEDGE);
  expect(await json('replay', 'info', path)).toMatchObject({
    ticks: 720,
    players: 1,
    complete: true,
    solved: run.solved,
    solveTicks: expect.toSatisfy((ticks) => ticks > 60 && ticks < 720),
    portals: 2,
    fromStart: true,
    fingerprint: expect.stringMatching(/^[0-9a-f]{64}$/),
  });
  expect(await json('replay', 'verify', path)).toEqual({ verified: true, ticks: 720, hash: run.hash, reason: null });
  expect(await printed('replay', 'info', path)).toMatch(/^seconds +12\n(.*\n)*complete +yes$/m);
});

test('one that is cut short is described with a warning, and fails to verify', async () => {
  const cut = scratchFile(readFileSync((await record(...LEDGE)).path).subarray(0, -60));
  const [info, verdict] = await Promise.all(
    ['info', 'verify'].map((word) => start(['replay', word, cut, '--json']).ended),
  );
  const cause = `${cut}: the file is cut short; its first 10.0 s can be played.\n`;
  expect([info.code, JSON.parse(info.stdout), info.stderr]).toMatchObject([
    0,
    { ticks: 600, complete: false },
    `warning: ${cause}`,
  ]);
  expect([verdict.code, JSON.parse(verdict.stdout), verdict.stderr]).toMatchObject([
    1,
    { verified: false },
    `error: ${cause}`,
  ]);
});

test('two robots under one name are two players', async () => {
  const [level, pieces, path] = [loadLevel(HALL), [], join(scratchFolder(), 'twins.tlreplay')];
  const recorder = new Recorder(level, startState(level, [0, 1]), INFO, (bytes) => pieces.push(bytes));
  for (const seat of [0, 1]) recorder.name(seat, 'A player');
  recorder.finish();
  writeFileSync(path, Buffer.concat(pieces));
  expect(await json('replay', 'info', path)).toMatchObject({ players: 2, names: ['A player', 'A player'] });
});

test("a level's name stays text", async () => {
  const { path } = await record(scratchFile(hall([], { name: '\u001b[2Jgone' })), '--seconds', '0');
  expect(await printed('replay', 'info', path)).toContain('\\u001b[2Jgone');
});

test.each([
  [['replay', 'info', 'examples/ledge.json'], 'examples/ledge.json: the file is not a Throughline replay.'],
  [['replay', 'verify', 'nowhere'], 'nowhere: the file does not exist.'],
  [['simulate', ...LEDGE, '--record', 'nowhere/run'], '--record cannot write nowhere/run: no such file or directory.'],
])('%j is refused', async (args, message) => {
  expect(await refusal(args)).toBe(message);
});

test('recording replaces an earlier replay, but never the level', async () => {
  const level = scratchFile(hall([]));
  const { path } = await record(level, '--seconds', '2');
  await json('simulate', level, '--seconds', '1', '--record', path);
  expect((await json('replay', 'info', path)).ticks).toBe(60);
  expect(await refusal(['simulate', level, '--seconds', '1', '--record', level])).toContain('which is not a replay');
});
