import { expect, test } from 'vitest';
import { logged, seatBot, until } from '../support/bot.ts';
import { proxyTo } from '../support/proxy.ts';
import { serve } from '../support/throughline.ts';

// The system buffers an hour of frames on loopback, so a full socket is tested in the server's congestion.test.ts.
test('a reader that pauses catches up by one full state, and the other player stays in step', async () => {
  const server = await serve();
  const [host, proxy] = await Promise.all([seatBot(server.url), proxyTo(server.url)]);
  const guest = await seatBot(proxy.url, host.room.roomId);
  proxy.pause();
  await host.ticks(150);
  const { tick } = host.replica.prediction.confirmed;
  proxy.resume();
  const guestRepairs = () => logged(server, 'A player needed repairs').filter(({ seat }) => seat === 1);
  await until(() => guest.replica.prediction?.confirmed.tick > tick && guestRepairs().length > 0);
  expect(guestRepairs()).toMatchObject([{ repairs: 1 }]);
  // A stall of the machine would give the host a resync, but never a desync.
  expect([host.replica.stats(0).desyncs, logged(server, 'Connection closed')]).toEqual([0, []]);
});
