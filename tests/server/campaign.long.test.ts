import { CO_OP_CHAMBERS } from '@throughline/campaign';
import { MESSAGE } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { serve } from '../support/throughline.ts';

test('two bots play every co-op chamber over real sockets, and can start it again', async () => {
  const { url } = await serve();
  const host = await seatBot(url, null, { solves: true });
  const bots = [host, await seatBot(url, host.room.roomId, { solves: true })];
  const last = CO_OP_CHAMBERS.at(-1).level.file.name;
  await until(() => host.replica.prediction.level.file.name === last && host.replica.prediction.confirmed.solvedTick);
  for (const { room } of bots) room.send(MESSAGE.restart, true);
  await until(() => host.replica.prediction.level.file.name === CO_OP_CHAMBERS[0].level.file.name);
  expect(bots.map(({ replica }) => replica.stats(0).repairs)).toEqual([0, 0]);
});
