import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Replay, verify } from '@throughline/replay';
import { inputFrom, TICK_RATE, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import { logged, seatBot, until } from '../support/bot.ts';
import { scratchFolder, serve } from '../support/throughline.ts';

const WALK = inputFrom({ move: vec(1, 0) }, 0);

const serveIn = (folder, ...flags) => serve(['--port', '0', '--data-dir', folder, ...flags]);

/** Asks until there is a replay to play, of which `holds` is true. */
const fetchReplay = (url, id, holds = () => true) =>
  until(async () => {
    const replay = await fetch(`${url}/api/replays/${id}`)
      .then(async (response) => new Replay(new Uint8Array(await response.arrayBuffer())))
      .catch(() => null);
    return replay && holds(replay) && replay;
  });

test('a match can be fetched as it runs, is whole once the room moves on, and the next outlives kill -9', async () => {
  const folder = scratchFolder();
  const { url, child, ended } = await serveIn(folder);
  const bot = await seatBot(url);
  bot.input = WALK;
  const first = await until(() => bot.room.state.replayId);
  const early = await fetchReplay(url, first);
  expect(early.complete).toBe(false);
  const { headers } = await fetch(`${url}/api/replays/${first}`, { method: 'HEAD' });
  expect(headers.get('content-disposition')).toBe(`attachment; filename=throughline-${first}.tlreplay`);

  const reached = early.ticks + 70;
  await until(() => bot.replica.prediction.confirmed.tick - bot.room.state.replayStart >= reached);
  expect((await fetchReplay(url, first)).ticks, 'a download has the latest ticks').toBeGreaterThanOrEqual(reached);
  bot.vote('after-you');
  const whole = await fetchReplay(url, first, ({ complete }) => complete);
  expect(await (await fetch(`${url}/api/replays`)).json()).toEqual({ replays: [] });
  expect(verify(whole).verified).toBe(true);
  expect([whole.info.chamber, whole.players]).toEqual(['top-shelf', [{ seat: 0, name: 'Player 1' }]]);

  const second = await until(() => bot.room.state.replayId !== first && bot.room.state.replayId);
  // Past its short first block and one whole one.
  await fetchReplay(url, second, ({ ticks }) => ticks > 60);
  await bot.ticks(30);
  const played = bot.replica.prediction.confirmed.tick - bot.room.state.replayStart;
  child.kill('SIGKILL');
  await ended;
  const cut = await fetchReplay((await serveIn(folder)).url, second);
  expect([cut.info.chamber, cut.complete]).toEqual(['after-you', false]);
  expect(verify(cut)).toMatchObject({ verified: false, ticks: cut.ticks });
  expect(played - cut.ticks).toBeLessThan(6 * TICK_RATE);
});

test('nothing but a replay can be fetched', async () => {
  const folder = scratchFolder();
  const id = 'a'.repeat(29);
  writeFileSync(join(folder, `${id}.tlreplay`), 'outside');
  const { url } = await serveIn(folder, '--replay-mb', '0');
  for (const asked of [id, `..%2F${id}`, `..%5C${id}`, `${id}%00`, 'listed']) {
    const response = await fetch(`${url}/api/replays/${asked}`);
    expect([response.status, await response.text()], asked).toEqual([404, expect.stringMatching(/no such replay/)]);
  }
  for (const page of ['/replay', `/replay/${id}`, '/replays', '/rooms'])
    expect((await fetch(url + page)).status).toBe(200);

  const bot = await seatBot(url);
  await bot.ticks(5);
  expect([bot.room.state.replayId, readdirSync(folder).filter((name) => !/^(rooms|community)/.test(name))]).toEqual([
    '',
    [`${id}.tlreplay`],
  ]);
});

test('a folder that can’t be written is logged, and the match goes on', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'replays'), 'a file is in the way');
  const server = await serveIn(folder);
  const bot = await seatBot(server.url);
  await until(() => logged(server, 'Could not record the match').length > 0 && bot.room.state.replayId === '');
  await bot.ticks(10);
  expect(logged(server, 'Could not record the match')).toHaveLength(1);
});

test('a server that starts over its cap deletes the oldest replays', async () => {
  const folder = scratchFolder();
  const names = ['a', 'b', 'c'].map((letter) => `${letter.repeat(29)}.tlreplay`);
  mkdirSync(join(folder, 'replays'));
  for (const name of names) {
    writeFileSync(join(folder, 'replays', name), Buffer.alloc(400_000));
    utimesSync(join(folder, 'replays', name), 1, 1);
  }
  const server = await serveIn(folder, '--replay-mb', '1');
  await until(() => logged(server, 'Deleted the oldest replays').length > 0);
  expect(readdirSync(join(folder, 'replays')).sort()).toEqual(names.slice(1));
});
