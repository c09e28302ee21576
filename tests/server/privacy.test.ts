// Who may find a stretch of play is settled as it is played.

import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DISMISSAL, tookPart } from '@throughline/netcode';
import { Replay } from '@throughline/replay';
import { inputFrom, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { seatBot, until, watchBot } from '../support/bot.ts';
import { listOf } from '../support/hosting.ts';
import { hall, scratchFolder, serve, sharedServer } from '../support/throughline.ts';

const publish = (bot, isPublic) => bot.send({ type: 'public', isPublic });

/** Plays until the room has a replay other than `before`, with some walking in it: an idle one is not kept. */
async function nextReplay(bot, before = '', way = 1) {
  const id = await until(() => bot.room.state.replayId !== before && bot.room.state.replayId);
  await until(() => bot.replica.prediction.confirmed.tick > bot.room.state.replayStart);
  const from = bot.xOf(0);
  bot.input = inputFrom({ move: vec(way, 0) }, 0);
  await until(() => way * (bot.xOf(0) - from) > 0.5);
  return id;
}

const finished = (url, id) =>
  until(async () => {
    const bytes = new Uint8Array(await (await fetch(`${url}/api/replays/${id}`)).arrayBuffer());
    const replay = await Promise.resolve()
      .then(() => new Replay(bytes))
      .catch(() => null);
    return replay?.complete && replay;
  });

test('each change of who may enter ends the replay, and only what was played in the open is ever listed', async () => {
  const data = scratchFolder();
  const { url, child, ended } = await serve(['--port', '0', '--data-dir', data]);
  const host = await seatBot(url, null, { name: 'Host' });
  const code = host.room.roomId;
  const [left, dropped] = [await seatBot(url, code, { name: 'Left' }), await seatBot(url, code, { name: 'Dropped' })];
  const ids = [await nextReplay(host, '', -1)];
  await Promise.all([left.room.leave(), dropped.room.leave(false)]);
  await until(() => host.players().filter(({ isConnected }) => isConnected).length === 1);
  for (const change of [
    () => publish(host, true),
    () => host.ask({ type: 'password', password: 'one' }),
    () => host.ask({ type: 'password', password: 'two' }),
    () => host.ask({ type: 'kick', seat: 2 }),
    () => host.ask({ type: 'lock', isLocked: true }),
    () => host.ask({ type: 'password', password: '' }),
  ]) {
    await change();
    ids.push(await nextReplay(host, ids.at(-1), ids.length % 2 ? 1 : -1));
  }
  // The room unlocks as its last player leaves.
  await host.room.leave();
  const replays = await Promise.all(ids.map((id) => finished(url, id)));
  expect(JSON.stringify(replays[1].players)).not.toMatch(/Left|Dropped/);
  expect((await watchBot(url, code)).room.state.replayId).toBe('');
  expect(await listOf(url, 'replays')).toMatchObject([{ id: ids[1], players: ['Host'] }]);
  child.kill('SIGTERM');
  await ended;
  expect(readdirSync(join(data, 'replays', 'listed'))).toEqual([`${ids[1]}.json`]);
});

test('a stranger who comes after a private solve gets neither its replay, its chat nor a part in it', async () => {
  const { url } = await serve();
  const host = await seatBot(url, null, { level: JSON.stringify(hall([{ type: 'exit', at: [6, 2] }])) });
  host.send({ type: 'chat', text: 'between us' });
  await nextReplay(host);
  const solvedTick = await until(() => host.replica.prediction.confirmed.solvedTick);
  publish(host, true);
  await until(async () => (await listOf(url, 'rooms')).length > 0);
  const [stranger, watcher] = [await seatBot(url, null, { quick: true }), await watchBot(url, host.room.roomId)];
  await stranger.ticks(4);
  expect([stranger.room.roomId, stranger.heard]).toEqual([host.room.roomId, []]);
  expect([stranger.room.state.replayId, watcher.room.state.replayId]).toEqual(['', '']);
  expect(stranger.players().map((player) => tookPart(player, solvedTick))).toEqual([true, false]);
  expect(await listOf(url, 'replays')).toEqual([]);
});

test('a kick takes every tab of a guest’s browser, and only the one tab of the host’s own', async () => {
  const url = sharedServer();
  const [own, other] = [{ browser: randomUUID() }, { browser: randomUUID() }];
  const host = await seatBot(url, null, own);
  const code = host.room.roomId;
  const tabs = [await seatBot(url, code, own), await seatBot(url, code, other), await seatBot(url, code, other)];
  for (const seat of [1, 2]) await host.ask({ type: 'kick', seat });
  expect(await Promise.all(tabs.map(({ closed }) => closed))).toEqual(Array(3).fill(DISMISSAL.kicked));
  expect([host.players().length, host.room.state.wasKick]).toEqual([1, true]);
  await expect(seatBot(url, code, other)).rejects.toThrow('removed you');
  await (await seatBot(url, code, own)).room.leave();
  await until(() => !host.room.state.wasKick);
});
