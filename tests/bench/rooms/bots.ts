// The benchmark's players: the load test's pairs of bots in our rooms, and the same keys in the baseline's.

import { Client } from '@colyseus/sdk';
import { TICK_RATE } from '@throughline/sim';
import { Pair } from '../../../apps/cli/src/loadtest/pair.ts';

export { scriptOf } from '../../../apps/cli/src/loadtest/script.ts';

/** Resolves once the pair is playing, to a function that makes it leave. `tally` counts its runs and its solves. */
export async function playOurs(url, script, tally, guestUrl = url) {
  const pair = new Pair(url, script, tally, guestUrl);
  const started = new Promise((resolve) => {
    pair.onStart = resolve;
  });
  await pair.open();
  await started;
  return () => pair.leave();
}

/** The same keys in the baseline's room, in one message for each tick. */
export async function playStock(url, { id, ticks }) {
  const first = await new Client(url).create('stock', { chamber: id });
  const rooms = [first, await new Client(url).joinById(first.roomId)];
  for (const room of rooms) room.reconnection.enabled = false;
  const startedAt = performance.now();
  let sent = 0;
  const timer = setInterval(() => {
    while (sent < Math.floor(((performance.now() - startedAt) * TICK_RATE) / 1000)) {
      for (const [seat, { moveX, aim, pressed }] of ticks[++sent % ticks.length].entries()) {
        rooms[seat].send(0, [moveX, aim, pressed]);
      }
    }
  }, 1000 / TICK_RATE);
  return () => {
    clearInterval(timer);
    return Promise.all(rooms.map((room) => room.leave()));
  };
}
