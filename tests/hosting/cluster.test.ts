import { CloseCode, ErrorCode } from '@colyseus/sdk';
import { FIRST_CO_OP_CHAMBER } from '@throughline/campaign';
import { MESSAGE, REFUSAL } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { logged, seatBot, until, watchBot } from '../support/bot.ts';
import { clusterTest, freePort, startCluster, startRedis } from '../support/cluster.ts';
import { health, listOf, matchmake, metric } from '../support/hosting.ts';
import { refusal, scratchFolder, serveWith } from '../support/throughline.ts';
import { expectOutageSurvived } from './outage.ts';

clusterTest(
  'players who came in through different processes solve a chamber, and either lists it and has its replay',
  async () => {
    const redis = await startRedis();
    const shared = ['--redis', redis.url, '--data-dir', scratchFolder()];
    const [first, second] = await Promise.all([serveWith(...shared), serveWith(...shared)]);
    const host = await seatBot(first.url, null, { solves: true });
    const guest = await seatBot(second.url, host.room.roomId, { solves: true });
    host.room.sendBytes(MESSAGE.public, Uint8Array.of(1));
    const watcher = await watchBot(second.url, host.room.roomId);
    await until(() => [host, guest].every((bot) => bot.hasSolved(FIRST_CO_OP_CHAMBER)));
    const { replayId } = host.room.state;
    for (const { url } of [first, second]) {
      await until(async () => (await listOf(url, 'replays')).some(({ id, solved }) => id === replayId && solved));
      expect(await listOf(url, 'rooms')).toMatchObject([{ code: host.room.roomId, freeSeats: 2, watchers: 1 }]);
      expect((await fetch(`${url}/api/replays/${replayId}`)).status).toBe(200);
    }

    // A server that is stopped while Redis is away still tells its players, and exits cleanly.
    await redis.kill();
    await until(async () => (await health(first)) === 'closed' && (await health(second)) === 'closed');
    for (const { child } of [first, second]) child.kill();
    for (const { closed } of [host, watcher]) expect(await closed).toBe(CloseCode.SERVER_SHUTDOWN);
    expect(await Promise.all([first.ended, second.ended])).toMatchObject([{ code: 0 }, { code: 0 }]);
  },
);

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
  for (const { room } of [victim, host]) room.sendBytes(MESSAGE.public, Uint8Array.of(1));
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

clusterTest('matches survive while Redis is away, and can be joined once it is back', () =>
  expectOutageSurvived('killed', 2),
);

test('a Redis that isn’t there is named at the start, without its password', async () => {
  const host = `127.0.0.1:${await freePort()}`;
  expect(await refusal(['serve', '--port', '0', '--redis', `redis://:secret@${host}`])).toBe(
    `Cannot use Redis at ${host} (connect ECONNREFUSED ${host}); check --redis, and that it is running.`,
  );
});
