import { expect, test } from 'vitest';
import { joinBot, walkRight } from './beside-bot.ts';

test('a page whose socket stays open but silent rejoins by itself', async () => {
  const { bot, proxy, player } = await joinBot();
  // The second of these may come and go between two looks.
  const news = player.page.getByText(/The server has stopped answering|Reconnecting…/);
  proxy.pause();
  await news.waitFor();
  await news.waitFor({ state: 'detached' });
  await walkRight(player, 1);
  expect(bot.robots()).toEqual([0, 1]);
});

test('a copy of a tab takes over its robot, and the first is told', async () => {
  const { bot, player } = await joinBot();
  // A window that a page opens starts with a copy of its session storage.
  await player.page.evaluate(() => void window.open(location.href));
  expect(await player.page.getByRole('alert').textContent()).toBe(
    'This seat is being played in another tab or window.',
  );
  expect(bot.robots()).toEqual([0, 1]);
  player.expectNoComplaints();
});
