import { CO_OP_CHAMBERS } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { serve } from '../support/throughline.ts';

/** Milliseconds for each chamber, which is played in real time. */
const CHAMBER_MS = 120_000;

test('two bots play the whole campaign over real sockets', {
  timeout: CO_OP_CHAMBERS.length * CHAMBER_MS,
}, async () => {
  const { url } = await serve();
  const host = await seatBot(url, null, { solves: true });
  const bots = [host, await seatBot(url, host.room.roomId, { solves: true })];
  for (const chamber of CO_OP_CHAMBERS) {
    for (const bot of bots) bot.vote(chamber.id);
    await until(() => host.hasSolved(chamber));
  }
  expect(bots.map(({ replica }) => replica.stats(0).desyncs)).toEqual([0, 0]);
});
