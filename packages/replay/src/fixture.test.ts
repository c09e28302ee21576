import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';

// Never record this again: it stands for the files that players have kept. A later format gets a fixture of its own.
const FORMAT_1 = readFileSync(new URL('format-1.tlreplay', import.meta.url));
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
      statuses.map((status) => status?.on ?? status?.legs),
      shots,
    ];
    hash.update(JSON.stringify(facts));
  }
  return hash.digest('hex').slice(0, 16);
}

afterEach(() => {
  vi.doUnmock('../../sim/src/rules-version.ts');
  vi.doUnmock('../../sim/src/level/surfaces.ts');
  vi.resetModules();
});

test('a replay of format 1 plays, and verifies for as long as its rules are the present ones', async () => {
  const [{ Replay, verify }, { RULES_VERSION }] = await Promise.all([import('./index.ts'), import('@throughline/sim')]);
  const replay = new Replay(FORMAT_1);
  expect([replay.ticks, digestOf(replay), replay.complete]).toEqual([TICKS, DIGEST, true]);
  expect(verify(replay).verified).toBe(replay.rules === RULES_VERSION);
});

test('under other rules a replay plays the same and can be clipped; only simulating it is refused, with the reason', async () => {
  const { bytes } = (await import('./testing/record.ts')).recordWorks(120);
  const before = digestOf(new (await import('./index.ts')).Replay(bytes));

  vi.resetModules();
  vi.doMock('../../sim/src/level/surfaces.ts', async (original) => ({
    ...(await original()),
    ORDINARY: { grip: [0.1, 0.1], bounce: 0, drift: 0 },
    surfaceNear: () => ({ grip: [0.1, 0.1], bounce: 0, drift: 0 }),
  }));
  vi.doMock('../../sim/src/rules-version.ts', () => ({ RULES_VERSION: 1000 }));
  const { Replay, clip, stateAt, verify } = await import('./index.ts');
  const again = (await import('./testing/record.ts')).recordWorks(120).bytes;
  expect(digestOf(new Replay(again)), 'the change of grip must change the game').not.toBe(before);

  const replay = new Replay(bytes);
  expect([digestOf(replay), replay.complete]).toEqual([before, true]);
  expect(new Replay(Buffer.concat(clip(replay, 20, 90))).sceneAt(70)).toEqual(replay.sceneAt(90));
  const reason = /version \d+ of the rules, and this is version 1000; it can be watched, but not simulated/;
  expect(verify(replay)).toMatchObject({ verified: false, reason: expect.stringMatching(reason) });
  expect(() => stateAt(replay, 10)).toThrow(reason);
});
