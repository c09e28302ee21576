import { expect, test } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { proxyTo } from '../support/proxy.ts';
import { serve } from '../support/throughline.ts';

test('a reader that stays paused is dropped, and can have its seat back', async () => {
  const { url } = await serve();
  const [host, proxy] = await Promise.all([seatBot(url), proxyTo(url)]);
  const guest = await seatBot(proxy.url, host.room.roomId);
  proxy.pause();
  await until(() => host.players()[1]?.isConnected === false);
  const back = await seatBot(url, host.room.roomId, { claim: { ...guest.claim, attempt: 1 } });
  expect([back.replica.prediction.seat, host.robots()]).toEqual([1, [0, 1]]);
});
