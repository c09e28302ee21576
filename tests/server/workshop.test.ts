// The workshop through the built command. tests/community has the rules of its routes.

import { copyFileSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REFUSAL } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { CORRIDOR, game, RIGHT } from '../../packages/replay/src/testing/corridor.ts';
import { seatBot, until } from '../support/bot.ts';
import { json, ROOT, refusal, scratchFile, scratchFolder, serveRestartable } from '../support/throughline.ts';

const RELEASED_REPLAY = join(ROOT, 'packages/replay/src/format-1.tlreplay');

const nameIn = (bot) => bot.replica.prediction.level.file.name;

test('a level is published from the command line, and played in a room that outlives its database', async () => {
  // As a release left it: replays, and no database.
  const [dataDir, replayId] = [scratchFolder(), `${Date.now().toString(36).padStart(9, '0')}${'a'.repeat(20)}`];
  mkdirSync(join(dataDir, 'replays'));
  copyFileSync(RELEASED_REPLAY, join(dataDir, 'replays', `${replayId}.tlreplay`));
  const first = await serveRestartable(['--port', '0', '--data-dir', dataDir, '--base-path', '/play']);
  const { url } = first;
  const get = async (path) => (await fetch(url + path)).json();
  expect(Buffer.from(await (await fetch(`${url}/api/replays/${replayId}`)).arrayBuffer())).toEqual(
    readFileSync(RELEASED_REPLAY),
  );
  const host = await seatBot(url, null, { chamber: 'workshop:starter-dynamo:1' });
  expect(nameIn(host)).toBe('Dynamo');

  const profile = join(scratchFolder(), 'profile.json');
  const publish = ['publish', scratchFile({ ...CORRIDOR, author: 'Ada' }), '--server', url, '--profile', profile];
  const proving = (ticks) => [...publish, '--proof', scratchFile(game().play(ticks, [RIGHT]).finish())];
  expect(await refusal(publish)).toMatch(/needs --proof/);
  expect(await refusal(proving(10))).toMatch(/unfinished/);
  const { id, ...published } = await json(...proving(180));
  expect(published).toEqual({ url: `${url}/level/${id}`, version: 1, isNew: true });
  expect([(await fetch(published.url)).status, statSync(profile).mode & 0o077]).toEqual([200, 0]);
  expect((await get('/api/workshop?q=corridor')).levels).toMatchObject([
    { id, name: 'Corridor', author: 'Ada', players: 1 },
  ]);

  await host.ask({ type: 'pick', id: `workshop:${id}:2` });
  host.send({ type: 'pick', id: `workshop:${id}:1` });
  await until(() => nameIn(host) === 'Corridor');
  first.child.kill();
  await first.ended;

  const [file, stored] = [join(dataDir, 'community.db'), readFileSync(join(dataDir, 'community.db'))];
  writeFileSync(file, 'Not a database. '.repeat(100));
  await first.startAgain();
  const back = await seatBot(url, host.room.roomId, { claim: { ...host.claim, attempt: 1 } });
  expect(nameIn(back)).toBe('Corridor');
  await back.ticks(5);
  expect(await get('/api/workshop')).toMatchObject({ code: 503, reason: 'away' });
  await expect(seatBot(url, null, { chamber: `workshop:${id}:1` })).rejects.toMatchObject({
    code: REFUSAL.level,
    message: expect.stringMatching(/database is away/),
  });
  writeFileSync(`${file}.new`, stored);
  renameSync(`${file}.new`, file);
  await expect
    .poll(() => get(`/api/workshop/${id}`), { timeout: 60_000, interval: 500 })
    .toMatchObject({ name: 'Corridor' });
});
