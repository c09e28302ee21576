import { CHAMBERS } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { launch, Player } from '../support/browser.ts';
import { serve } from '../support/throughline.ts';

test('the last chamber leads to the ending, and someone who only came for that has not solved it', async () => {
  const [{ url }, browser] = await Promise.all([serve(), launch()]);
  const last = CHAMBERS.at(-1);
  const host = await seatBot(url, null, { solves: true });
  for (const bot of [host, await seatBot(url, host.room.roomId, { solves: true })]) bot.vote(last.id);
  await until(() => host.hasSolved(last));

  const player = await Player.open(browser, `${url}/r/${host.room.roomId}`);
  await player.button('Step outside').click();
  await player.page.getByText('Thank you for playing').waitFor();
  expect(await player.best(last.id)).toBeUndefined();
  await player.button('Home').click();
  await player.button('Create room').waitFor();
  player.expectNoComplaints();
});
