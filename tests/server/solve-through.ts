import { expect } from 'vitest';
import { logged, seatBot, until } from '../support/bot.ts';
import { proxyTo } from '../support/proxy.ts';
import { serve } from '../support/throughline.ts';

/** Two bots solve the first chamber over a link. A replica checks each hash that it is sent, and asks if one differs. */
export async function expectSolvedThrough(link) {
  const server = await serve();
  const { url } = await proxyTo(server.url, link);
  const host = await seatBot(url, null, { solves: true });
  const bots = [host, await seatBot(url, host.room.roomId, { solves: true })];
  await until(() => bots.every(({ replica }) => replica.prediction.confirmed.solvedTick !== null));
  for (const { replica } of bots) {
    const { desyncs, roundTripMs } = replica.stats(performance.now());
    expect(desyncs).toBe(0);
    expect(roundTripMs).toBeGreaterThanOrEqual({ rough: 80, bad: 280 }[link] ?? link);
  }
  await Promise.all(bots.map(({ room }) => room.leave()));
  await until(() => logged(server, 'Connection closed').length === 2);
  // A stall of the machine costs a repair too, so it is the desyncs above that must be zero.
  const closed = { cause: 'left', repairs: expect.any(Number), lateInputs: expect.any(Number) };
  expect(logged(server, 'Connection closed')).toMatchObject([closed, closed]);
}
