import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { encode } from '@msgpack/msgpack';
import { RULES_VERSION, WHITE } from '@throughline/sim';
import { expect, onTestFinished, test } from 'vitest';
import { ORDINARY } from '../../sim/src/level/surfaces.ts';
import { blockWriter, FILE_HEADER, readBlocks } from './blocks.ts';
import { clip, Replay, stateAt, verify } from './index.ts';
import { recordWorks } from './testing/record.ts';

// Never record these again: they stand for the files that players have kept. A later format gets a fixture of its own.
const FORMAT_1 = readFileSync(new URL('format-1.tlreplay', import.meta.url));
const FORMAT_2 = readFileSync(new URL('format-2.tlreplay', import.meta.url));
const [TICKS, DIGEST] = [620, 'a303df5e46cb99d6'];

/** Of what format 1 says about every scene. What later versions add to a scene is left out. */
function digestOf(replay) {
  const hash = createHash('sha256');
  for (let tick = 0; tick <= replay.ticks; tick++) {
    const { bodies, robots, portals, events, statuses, shots } = replay.sceneAt(tick);
    const facts = [
      bodies.map(({ id, kind, position, velocity, angle, size }) => [id, kind, position, velocity, angle, size]),
      robots.map(({ seat, aim, hold }) => [seat, aim, hold]),
      portals.map(({ id, at, link }) => [id, at, link?.transform]),
      events.map(({ type }) => type),
      statuses.map((status) => status?.on ?? status?.legs?.map(({ colour: _, ...leg }) => leg)),
      shots,
    ];
    hash.update(JSON.stringify(facts));
  }
  return hash.digest('hex').slice(0, 16);
}

/** The same file, but said to have been played under another version of the rules. */
function underRules(file, rules) {
  const writeBlock = blockWriter();
  const blocks = Array.from(readBlocks(file), ({ note, body }) =>
    writeBlock(note.type === 'head' ? { ...note, rules } : note, encode(body())),
  );
  return Buffer.concat([FILE_HEADER, ...blocks]);
}

test('a replay of format 1 plays, and verifies for as long as its rules are the present ones', () => {
  const replay = new Replay(FORMAT_1);
  expect([replay.ticks, digestOf(replay), replay.complete]).toEqual([TICKS, DIGEST, true]);
  const beams = replay.sceneAt(TICKS).statuses.flatMap((status) => (status?.endsOn ? status.legs : []));
  expect(new Set(beams.map(({ colour }) => colour))).toEqual(new Set([WHITE]));
  expect(verify(replay).verified).toBe(replay.rules === RULES_VERSION);
});

test('a clip of a format 1 replay has the same scenes and players', () => {
  const whole = new Replay(FORMAT_1);
  const part = new Replay(Buffer.concat(clip(whole, 0, TICKS)));
  expect([digestOf(part), part.players, part.markers]).toEqual([DIGEST, whole.players, whole.markers]);
  expect(part.sceneAt(350)).toEqual(whole.sceneAt(350));
  expect(new Set(whole.sceneAt(350).bodies.map(({ isFlying }) => isFlying))).toEqual(new Set([true, false]));
});

test('a replay of format 2 plays', () => {
  const replay = new Replay(FORMAT_2);
  expect([FORMAT_2[8], replay.ticks, digestOf(replay), replay.complete]).toEqual([2, TICKS, 'd96082c5e6f7cffb', true]);
});

test('under other rules a replay plays the same and can be clipped; only simulating it is refused, with the reason', () => {
  const { bytes } = recordWorks(120);
  const before = digestOf(new Replay(bytes));

  const { grip } = ORDINARY;
  onTestFinished(() => void Object.assign(ORDINARY, { grip }));
  Object.assign(ORDINARY, { grip: [0.1, 0.1] });
  expect(digestOf(new Replay(recordWorks(120).bytes)), 'the change of grip must change the game').not.toBe(before);

  const replay = new Replay(underRules(bytes, 1000));
  expect([digestOf(replay), replay.complete]).toEqual([before, true]);
  expect(new Replay(Buffer.concat(clip(replay, 20, 90))).sceneAt(70)).toEqual(replay.sceneAt(90));
  const reason = `version 1000 of the rules, and this is version ${RULES_VERSION}; it can be watched, but not simulated`;
  expect(verify(replay)).toMatchObject({ verified: false, reason: expect.stringContaining(reason) });
  expect(() => stateAt(replay, 10)).toThrow(reason);
});
