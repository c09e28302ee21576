import { FINALE } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { sharedServer } from '../support/throughline.ts';
import { faultsOnPhones } from './layout.ts';

test('the last chamber leads to the ending, and someone who only came for that has not solved it', async () => {
  const url = sharedServer();
  const last = FINALE;
  const host = await seatBot(url, null, { solves: true });
  for (const bot of [host, await seatBot(url, host.room.roomId, { solves: true })]) bot.vote(last.id);
  await until(() => host.hasSolved(last));

  const player = await Player.open(`${url}/r/${host.room.roomId}`);
  await player.button('Step outside').click();
  await player.page.getByText('Thank you for playing').waitFor();
  expect(await faultsOnPhones(player)).toEqual([]);
  expect(await player.best(last.id)).toBeUndefined();
  await player.button('Home').click();
  await player.button('Create room').waitFor();
  player.expectNoComplaints();
});
