import { expect, test } from 'vitest';
import { logged, seatBot, until } from '../support/bot.ts';
import { proxyTo } from '../support/proxy.ts';
import { serve } from '../support/throughline.ts';

// The system buffers an hour of frames on loopback, so a full socket is tested in the server's congestion.test.ts.
test('a reader that pauses catches up by one full state, and the other player notices nothing', async () => {
  const server = await serve();
  const [host, proxy] = await Promise.all([seatBot(server.url), proxyTo(server.url)]);
  const guest = await seatBot(proxy.url, host.room.roomId);
  proxy.pause();
  await host.ticks(150);
  const { tick } = host.replica.prediction.confirmed;
  proxy.resume();
  await until(() => guest.replica.prediction?.confirmed.tick > tick && logged(server, 'A player needed repairs')[0]);
  expect(logged(server, 'A player needed repairs')).toMatchObject([{ seat: 1, repairs: 1 }]);
  expect([host.replica.stats(0).resyncs, logged(server, 'Connection closed')]).toEqual([0, []]);
});
