import { PassThrough } from 'node:stream';
import { describe, expect, test, vi } from 'vitest';
import { newReplayId } from '../../../server/src/replays/replay-store.ts';
import { createLog } from './log.ts';

const SECRET = 'hunter2';

const failure = (message, properties) => ({ err: Object.assign(new Error(message), properties) });

describe.each(['json', 'pretty'])('a %s line', (logFormat) => {
  async function lineOf(fields, message = 'It failed') {
    const stdout = new PassThrough({ encoding: 'utf8' });
    createLog({ logLevel: 'info', logFormat }, stdout).error(fields, message);
    return vi.waitUntil(() => stdout.read(), { interval: 1 });
  }

  test.each([
    ['WRONGPASS', failure('WRONGPASS', { command: { name: 'auth', args: [SECRET] } })],
    ['ERR_INVALID_URL', failure('Invalid URL', { code: 'ERR_INVALID_URL', input: SECRET })],
    ['timed out', { err: new Error('Outer', { cause: new Error(`timed out, "join with args [${SECRET}]"`) }) }],
    ['@example.org', { url: `rediss://me:a@${SECRET}@example.org?password=${SECRET}` }],
    ['Ada', { options: { name: 'Ada', password: SECRET, browser: SECRET, claim: { pass: SECRET } } }],
    ['Ada', { err: { name: 'Ada', password: SECRET } }],
    ['decode', {}, `game (roomId: BCD234), couldn't decode message: \n${SECRET}`],
  ])('keeps %s, and drops the secret beside it', async (kept, fields, message) => {
    const line = await lineOf(fields, message);
    expect(line).toContain(kept);
    expect(line).not.toContain(SECRET);
  });

  test('has enough of a replay’s id to find its file, and too little to open its link', async () => {
    const id = newReplayId();
    const line = await lineOf({ replay: id, ...failure(`EPERM: open 'replays/${id}.tlreplay'`, { path: id }) });
    expect(line).toContain(`replays/${id.slice(0, 9)}***.tlreplay`);
    expect(line).not.toContain(id.slice(-20));
  });
});
