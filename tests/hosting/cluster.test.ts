import { CloseCode } from '@colyseus/sdk';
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
import { expectRollingRestartSurvived } from './restarts.ts';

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

clusterTest('through nginx, a burst is spread, and a killed process’s rooms are adopted', async () => {
  const { url, processes } = await startCluster();
  const [doomed, survivor] = processes;
  const seats = await Promise.all(Array.from({ length: 12 }, () => matchmake(doomed.url, 'create/game')));
  for (const server of processes) expect(await metric(server, 'rooms')).toBeGreaterThanOrEqual(4);
  expect((await fetch(`${url}/p1/metrics`)).status).toBe(404);
  expect(await matchmake(url, 'create/game', { level: '{' })).toMatchObject({ status: REFUSAL.level });
  const [moved, kept] = ['/p1', '/p2'].map((path) => seats.find((seat) => seat.publicAddress.endsWith(path)).roomId);
  const [victim, host] = [await seatBot(url, moved), await seatBot(url, kept)];
  const listed = async () => (await listOf(url, 'rooms')).map(({ code }) => code);
  for (const bot of [victim, host]) bot.send({ type: 'public', isPublic: true });
  await until(async () => (await listed()).length === 2);

  doomed.child.kill('SIGKILL');
  await victim.closed;
  await until(() => logged(survivor, 'Another process did not answer, so its rooms are unlisted').length > 0);
  await until(async () => (await metric(survivor, 'rooms')) === seats.length);
  const back = await seatBot(url, moved, { claim: { ...victim.claim, attempt: 1 } });
  expect([back.robots(), back.room.state.isPublic]).toEqual([[0], true]);
  await until(async () => (await listed()).length === 2);
  await seatBot(url, kept);
  await until(() => host.robots().length === 2);
  expect((await matchmake(url, 'create/game')).publicAddress).toMatch(/\/p2$/);

  survivor.child.kill();
  expect(await survivor.ended).toMatchObject({ code: 0, stderr: '' });
  expect(logged(survivor, 'Unhandled rejection')).toEqual([]);
});

clusterTest('through nginx, no room is lost and the service answers while its processes restart in turn', () =>
  expectRollingRestartSurvived(2),
);

clusterTest('a frozen process’s room is adopted, and plays no further there when it wakes', async () => {
  const [, ...servers] = await startTwo();
  const host = await seatBot(servers[0].url);
  await host.ticks(30);
  const [frozen, other] = logged(servers[0], 'Room opened').length > 0 ? servers : servers.toReversed();
  frozen.child.kill('SIGSTOP');
  await until(() => logged(other, 'Room restored').length > 0);
  const claim = { ...host.claim, attempt: 1 };
  const back = await until(() => seatBot(other.url, host.room.roomId, { claim }).catch(() => null));
  const { tick } = host.replica.prediction.confirmed;
  frozen.child.kill('SIGCONT');
  expect(await host.closed).toBe(CloseCode.SERVER_SHUTDOWN);
  host.replica.update(performance.now());
  // The signal may have caught it in the middle of a turn.
  expect(host.replica.prediction.confirmed.tick - tick).toBeLessThanOrEqual(2);
  await until(() => logged(frozen, 'This process stalled, so its rooms were taken from it').length > 0);
  await until(() => seatBot(frozen.url, host.room.roomId).catch(() => null));
  await until(() => back.robots().length === 2);
  expect(logged(frozen, 'Room restored')).toEqual([]);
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
