import { CloseCode, ErrorCode } from '@colyseus/sdk';
import { FIRST_CO_OP_CHAMBER } from '@throughline/campaign';
import { REFUSAL } from '@throughline/netcode';
import { IDLE, MOVE_STEPS } from '@throughline/sim';
import { expect, test } from 'vitest';
import { playOurs, scriptOf } from '../bench/rooms/bots.ts';
import { logged, seatBot, until, watchBot } from '../support/bot.ts';
import { clusterTest, freePort, startCluster, startRedis } from '../support/cluster.ts';
import { health, listOf, matchmake, metric, roomsOnce } from '../support/hosting.ts';
import { refusal, scratchFolder, serveWith } from '../support/throughline.ts';
import { expectOutageSurvived } from './outage.ts';

async function startTwo() {
  const redis = await startRedis();
  const shared = ['--redis', redis.url, '--data-dir', scratchFolder()];
  return [redis, ...(await Promise.all([serveWith(...shared), serveWith(...shared)]))];
}

clusterTest('players who came in through different processes solve a chamber', async () => {
  const [, first, second] = await startTwo();
  const tally = { runs: 0, solves: 0 };
  const leave = await playOurs(first.url, scriptOf(FIRST_CO_OP_CHAMBER), tally, second.url);
  await until(() => tally.solves > 0);
  await leave();
  const causes = () =>
    [first, second].flatMap((server) => logged(server, 'Connection closed').map(({ cause }) => cause));
  await until(() => causes().length === 2);
  expect(causes()).toEqual(['left', 'left']);
});

clusterTest('either process lists a room and serves its replay, and both can stop while Redis is away', async () => {
  const [redis, first, second] = await startTwo();
  const host = await seatBot(first.url);
  host.input = { ...IDLE, moveX: MOVE_STEPS };
  host.send({ type: 'public', isPublic: true });
  const watcher = await watchBot(second.url, host.room.roomId);
  for (const { url } of [first, second]) {
    await until(async () => (await listOf(url, 'replays')).some(({ id }) => id === host.room.state.replayId));
    expect(await roomsOnce(url, ({ watchers }) => watchers === 1)).toMatchObject([{ code: host.room.roomId }]);
    expect((await fetch(`${url}/api/replays/${host.room.state.replayId}`)).status).toBe(200);
  }

  await redis.kill();
  await until(async () => (await health(first)) === 'closed' && (await health(second)) === 'closed');
  for (const { child } of [first, second]) child.kill();
  for (const { closed } of [host, watcher]) expect(await closed).toBe(CloseCode.SERVER_SHUTDOWN);
  expect(await Promise.all([first.ended, second.ended])).toMatchObject([{ code: 0 }, { code: 0 }]);
});

clusterTest('through nginx, a burst is spread, and a killed process takes only its own rooms with it', async () => {
  const { url, processes } = await startCluster();
  const [doomed, survivor] = processes;
  const seats = await Promise.all(Array.from({ length: 12 }, () => matchmake(doomed.url, 'create/game')));
  for (const server of processes) expect(await metric(server, 'rooms')).toBeGreaterThanOrEqual(4);
  expect((await fetch(`${url}/p1/metrics`)).status).toBe(404);
  expect(await matchmake(url, 'create/game', { level: '{' })).toMatchObject({ status: REFUSAL.level });
  const [lost, kept] = ['/p1', '/p2'].map((path) => seats.find((seat) => seat.publicAddress.endsWith(path)).roomId);
  const [victim, host] = [await seatBot(url, lost), await seatBot(url, kept)];
  const listed = async () => (await listOf(url, 'rooms')).map(({ code }) => code);
  for (const bot of [victim, host]) bot.send({ type: 'public', isPublic: true });
  await until(async () => (await listed()).length === 2);

  doomed.child.kill('SIGKILL');
  await victim.closed;
  await until(async () => String(await listed()) === kept);
  await until(() => logged(survivor, 'Another process did not answer, so its rooms are unlisted').length > 0);
  expect(await matchmake(url, `joinById/${lost}`)).toMatchObject({ code: ErrorCode.MATCHMAKE_INVALID_ROOM_ID });
  await seatBot(url, kept);
  await until(() => host.robots().length === 2);
  expect((await matchmake(url, 'create/game')).publicAddress).toMatch(/\/p2$/);

  survivor.child.kill();
  expect(await survivor.ended).toMatchObject({ code: 0, stderr: '' });
  expect(logged(survivor, 'Unhandled rejection')).toEqual([]);
});

clusterTest('through nginx, the service answers all along while its processes restart in turn', async () => {
  const { url, processes } = await startCluster();
  for (const { child, ended, startAgain } of processes) {
    child.kill();
    await ended;
    for (let count = 0; count < 4; count++) expect((await fetch(`${url}/healthz`)).status).toBe(200);
    await startAgain();
  }
});

clusterTest('a process behind a proxy that has no public address warns, and logs the one that it uses', async () => {
  const server = await serveWith('--redis', (await startRedis()).url, '--trust-proxy', 'loopback');
  await until(() => logged(server, 'Started').length > 0 && server.output.stderr !== '');
  expect(server.output.stderr).toContain('warning: Without --public-address');
  expect(logged(server, 'Started')).toMatchObject([{ publicAddress: new URL(server.url).host }]);
});

clusterTest('matches survive while Redis is away, and can be joined once it is back', () =>
  expectOutageSurvived('killed', 2),
);

test('a Redis that isn’t there is named at the start, without its password', async () => {
  const host = `127.0.0.1:${await freePort()}`;
  expect(await refusal(['serve', '--port', '0', '--redis', `redis://:secret@${host}`])).toBe(
    `Cannot use Redis at ${host} (connect ECONNREFUSED ${host}); check --redis, and that it is running.`,
  );
});
