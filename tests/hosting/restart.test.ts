import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CUSTOM_LEVEL, REFUSAL } from '@throughline/netcode';
import { IDLE, MOVE_STEPS } from '@throughline/sim';
import { expect, test } from 'vitest';
import { readSavedRoom, writeSavedRoom } from '../../apps/server/src/saved/format.ts';
import { logged, seatBot, until, watchBot } from '../support/bot.ts';
import { matchmake } from '../support/hosting.ts';
import { hall, scratchFolder, serveRestartable } from '../support/throughline.ts';
import { expectRestartsSurvived, startLoadtest } from './restarts.ts';

async function serveSaving(...flags) {
  const dataDir = scratchFolder();
  const root = join(dataDir, 'rooms');
  const paths = () => readdirSync(root, { recursive: true }).map((name) => join(root, name));
  const fileOf = ({ room }) => paths().find((path) => path.endsWith(`${room.roomId}/room.json`));
  return { ...(await serveRestartable(['--port', '0', '--data-dir', dataDir, ...flags])), root, paths, fileOf };
}

async function stop({ child, ended }) {
  child.kill();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
}

async function walk(bot) {
  const start = bot.xOf(0);
  bot.input = { ...IDLE, moveX: MOVE_STEPS };
  await until(() => bot.xOf(0) > start + 1);
  bot.input = IDLE;
  await until(() => bot.replica.prediction.confirmed.bodies[0].velocity.x < 0.01);
  return { start, stood: bot.xOf(0) };
}

const rejoin = (url, { room, claim }, more) => seatBot(url, room.roomId, { claim: { ...claim, attempt: 1 }, ...more });

test('a room is back after a restart with all that it had, and its files hold no secret', async () => {
  const server = await serveSaving();
  const { url } = server;
  const [browser, pass, password] = [randomUUID(), randomUUID(), 'open sesame'];
  const first = await seatBot(url, null, { name: 'Ada', level: JSON.stringify(hall([], { name: 'Mine' })) });
  const code = first.room.roomId;
  const [host] = [await seatBot(url, code, { name: 'Bo' }), await seatBot(url, code, { browser })];
  await watchBot(url, code, { pass });
  first.send({ type: 'kick', seat: 2 });
  first.send({ type: 'password', password });
  first.send({ type: 'public', isPublic: true });
  first.send({ type: 'lock', isLocked: true });
  await first.ask({ type: 'handOver', seat: 1 });
  const { stood } = await walk(first);
  const { replayId } = first.room.state;
  await stop(server);

  const files = server.paths().filter((path) => statSync(path).isFile());
  const text = files.map((path) => readFileSync(path, 'utf8')).join();
  expect(text).toContain('Ada');
  for (const secret of [password, browser, pass, first.claim.pass, host.claim.pass, replayId, '127.0.0.1']) {
    expect(text).not.toContain(secret);
  }
  expect([server.root, ...server.paths()].filter((path) => statSync(path).mode & 0o077)).toEqual([]);
  const savedTick = readSavedRoom(readFileSync(server.fileOf(first), 'utf8')).room.tick;

  await server.startAgain();
  const watcher = await watchBot(url, code, { pass });
  await expect(seatBot(url, code, { browser })).rejects.toMatchObject({ code: REFUSAL.kicked });
  await expect(seatBot(url, code, { password })).rejects.toMatchObject({ code: REFUSAL.locked });
  expect(watcher.scene().tick).toBe(savedTick);
  const back = await rejoin(url, first, { name: 'Ada' });
  expect(back.room.state.toJSON()).toMatchObject({
    ...{ chamber: CUSTOM_LEVEL, host: 1, isPublic: true, isLocked: true, hasPassword: true },
    players: { 0: { name: 'Ada', isConnected: true }, 1: { name: 'Bo', isConnected: false } },
  });
  expect([back.replica.prediction.level.file.name, back.robots()]).toEqual(['Mine', [0, 1]]);
  expect(back.xOf(0)).toBeCloseTo(stood, 1);
  await (await rejoin(url, host)).ask({ type: 'lock', isLocked: false });
  await expect(seatBot(url, code, { password: 'wrong' })).rejects.toMatchObject({ code: REFUSAL.password });
  await seatBot(url, code, { password });
  expect(back.replica.stats(0).desyncs).toBe(0);
});

test('a chamber restarts if its rules or its level have changed, and a damaged room is skipped', async () => {
  const levels = scratchFolder();
  const writeLevel = (file, name) => writeFileSync(join(levels, file), JSON.stringify(hall([], { name })));
  for (const file of ['same.json', 'edited.json']) writeLevel(file, file);
  const server = await serveSaving('--levels', levels);
  const bots = await Promise.all([0, 1, 2, 3].map(() => seatBot(server.url)));
  const [same, edited, outdated, damaged] = bots;
  await same.ask({ type: 'pick', id: 'custom:same.json' });
  await edited.ask({ type: 'pick', id: 'custom:edited.json' });
  await Promise.all(bots.map((bot) => bot.ticks(10)));
  const walks = await Promise.all(bots.map(walk));
  await stop(server);

  writeLevel('edited.json', 'Edited');
  const { room } = readSavedRoom(readFileSync(server.fileOf(outdated), 'utf8'));
  writeFileSync(server.fileOf(outdated), writeSavedRoom({ ...room, game: { ...room.game, rules: 1, state: {} } }, 0));
  writeFileSync(server.fileOf(damaged), '{"format":1,');
  const second = await server.startAgain();
  const back = await Promise.all([same, edited, outdated].map((bot) => rejoin(second.url, bot)));
  const places = [walks[0].stood, walks[1].start, walks[2].start];
  expect(back.map((bot) => bot.xOf(0))).toEqual(places.map((x) => expect.closeTo(x, 1)));
  expect(back.map(({ room }) => room.state.chamber)).toEqual(['custom:same.json', 'custom:edited.json', room.chamber]);
  expect(await matchmake(second.url, `joinById/${damaged.room.roomId}`)).toMatchObject({ status: REFUSAL.noRoom });
  await until(() => logged(second, 'A saved room was skipped').length > 0);
  expect(logged(second, 'A saved room was skipped')).toMatchObject([{ room: damaged.room.roomId }]);
});

test('a restored room that nobody returns to closes, and leaves nothing', async () => {
  const server = await serveSaving();
  const { room } = await seatBot(server.url);
  await stop(server);
  const second = await server.startAgain('--rejoin-seconds', '1', '--empty-room-seconds', '1');
  // On a slow machine it may have expired by now.
  await until(() => logged(second, 'Room closed').length + logged(second, 'A saved room expired').length > 0);
  expect(await matchmake(second.url, `joinById/${room.roomId}`)).toMatchObject({ status: REFUSAL.noRoom });
  await stop(second);
  expect(server.paths().filter((path) => path.includes(room.roomId))).toEqual([]);
});

test('the load test loses no room to a crash', () => expectRestartsSurvived(2, ['SIGKILL']));

test('the load test counts a room that does not come back as lost, and names a limit that refused one', async () => {
  const server = await serveSaving('--max-creations', '1');
  const load = startLoadtest(server.url, 2);
  await load.settled();
  await stop(server);
  rmSync(server.root, { recursive: true });
  await server.startAgain();
  const { code, stdout, stderr } = await load.ended;
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { opened: 1, refused: 1, lost: 1, interrupted: false }]);
  expect(stderr).toMatch(/A limit on one address refused 1 room.*--max-creations 4/);
});
