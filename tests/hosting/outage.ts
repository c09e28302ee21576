import { CloseCode } from '@colyseus/sdk';
import { TICK_RATE } from '@throughline/sim';
import { expect } from 'vitest';
import { logged, seatBot, until } from '../support/bot.ts';
import { startCluster } from '../support/cluster.ts';
import { health, listOf, matchmake, roomsOnce } from '../support/hosting.ts';

/** Redis is `killed` and comes back from an old snapshot, or is `frozen` with its sockets open, while a match runs on each process. */
export async function expectOutageSurvived(kind, seconds) {
  const { url, redis, processes } = await startCluster();
  const listed = async () => (await listOf(url, 'rooms'))?.map(({ code }) => code);
  const publish = (bot, isPublic) => bot.send({ type: 'public', isPublic });
  // The snapshot lacks one room, and has the other as public.
  const early = await seatBot(url);
  publish(early, true);
  await until(async () => (await listed()).length === 1);
  expect(await redis.save()).toContain('+OK');
  publish(early, false);
  await until(async () => (await listed()).length === 0);
  const hosts = [await seatBot(url), early];
  const guest = await seatBot(url, hosts[0].room.roomId);
  const allAre = (status) => until(async () => (await Promise.all(processes.map(health))).every((is) => is === status));

  if (kind === 'killed') await redis.kill();
  else redis.child.kill('SIGSTOP');
  await Promise.all([allAre('closed'), ...hosts.map((host) => host.ticks(seconds * TICK_RATE))]);
  expect(await matchmake(url, 'create/game')).toMatchObject({
    status: 503,
    error: expect.stringContaining('list of rooms'),
  });
  const { status, headers } = await fetch(`${url}/api/rooms`);
  expect([status, headers.get('retry-after')]).toEqual([503, '10']);
  publish(hosts[0], true);
  expect(await guest.room.leave()).toBe(CloseCode.CONSENTED);
  await until(() => hosts[0].players().length === 1);

  if (kind === 'killed') await redis.restart();
  else redis.child.kill('SIGCONT');
  await allAre('ok');
  expect(await roomsOnce(url, ({ code }) => code === hosts[0].room.roomId)).toHaveLength(1);
  for (const host of hosts) {
    await seatBot(url, host.room.roomId);
    await until(() => host.robots().length === 2);
  }
  await seatBot(url);
  for (const server of processes) expect(logged(server, 'Unhandled rejection')).toEqual([]);
}
