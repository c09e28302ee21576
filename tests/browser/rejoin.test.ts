import { expect, test } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { proxyTo } from '../support/proxy.ts';
import { sharedServer } from '../support/throughline.ts';
import { joinBot, walkRight } from './beside-bot.ts';

test('three reloads leave one robot where it stood', async () => {
  const { bot, player } = await joinBot();
  await walkRight(player, 1);
  await bot.ticks(20);
  const [stood, seen] = [bot.xOf(1), []];
  bot.room.onStateChange(() => seen.push(bot.players()[1].isConnected));
  for (let reload = 0; reload < 3; reload++) {
    await player.page.reload();
    await player.playing();
  }
  // The lobby changes for other reasons too, as when a loading page is slow to speak.
  expect(seen.filter((state, index) => state !== (seen[index - 1] ?? true))).toEqual([
    false,
    true,
    false,
    true,
    false,
    true,
  ]);
  expect(await player.players()).toEqual(['Player 1', 'Player 2 (you)']);
  expect(bot.robots()).toEqual([0, 1]);
  expect((await player.scene()).bodies[1].position.x).toBeCloseTo(stood, 1);
  player.expectNoComplaints();
});

test('a page with no storage rejoins by itself, says when it is hidden, and shows the figures of its link', async () => {
  const prepare = () => Object.defineProperty(window, 'sessionStorage', { get: () => JSON.parse('blocked') });
  const { bot, proxy, player } = await joinBot({ prepare });
  const news = player.page.getByText('The connection was lost. Reconnecting…');
  proxy.cut();
  await news.waitFor();
  expect((await player.scene()).robots).toHaveLength(2);
  proxy.mend();
  await news.waitFor({ state: 'detached' });
  await walkRight(player, 1);
  expect(bot.robots()).toEqual([0, 1]);

  for (const isHidden of [true, false]) {
    await player.page.evaluate(
      (value) => Object.defineProperty(document, 'hidden', { value, configurable: true }),
      isHidden,
    );
    await until(() => bot.players()[1].isAsleep === isHidden);
  }

  await player.page.getByRole('button', { name: /^Ping: \d+ ms$/ }).click();
  expect(await player.page.getByRole('region', { name: 'Connection' }).textContent()).toMatch(
    /Round trip\d+ ms.*Queue depth.*Corrections\d+Repairs\d+Down[\d.]+ kbit\/sUp[\d.]+ kbit\/s/,
  );
});

test('a player sees a partner reconnect and leave, takes both robots, and gives one up to a newcomer', async () => {
  const { url, bot, player } = await joinBot();
  const code = bot.room.roomId;
  bot.room.connection.close();
  await player.page.getByText('reconnecting…').waitFor();
  expect(await player.players()).toEqual([expect.stringMatching(/^Player 1 reconnecting…/), 'Player 2 (you)']);
  await (await seatBot(url, code, { claim: bot.claim })).room.leave();
  await player.page.getByText('Player 1 has left.').waitFor();

  await player.page.route('**/matchmake/**', (request) => request.abort(), { times: 1 });
  await player.button('Take both robots').click();
  await player.page.getByText('Could not take both robots.The server did not answer').waitFor();
  expect(player.complaints.splice(0)).toEqual([expect.stringContaining('net::ERR_FAILED')]);
  await player.button('Take both robots').click();
  const swapKey = player.page.getByText('Swap robot');
  await swapKey.waitFor();
  await player.page.reload();
  await swapKey.waitFor();
  await player.ticks(30);
  expect(await player.players()).toEqual(['Player 2 (second robot)', 'Player 2 (you)']);
  await walkRight(player, 1);
  await player.page.keyboard.press('KeyQ');
  await walkRight(player, 0);

  const newcomer = await seatBot(url, code);
  await swapKey.waitFor({ state: 'detached' });
  await until(() => newcomer.players().length === 2);
  await walkRight(player, 1);
  expect(await player.players()).toEqual(['Player 1', 'Player 2 (you)']);
  player.expectNoComplaints();
});

test('a solve that came during a reload is saved, a latecomer’s is not, and a lock set while reconnecting holds', async () => {
  const url = sharedServer();
  const [host, proxy] = await Promise.all([seatBot(url, null, { solves: true }), proxyTo(url)]);
  const code = host.room.roomId;
  const guest = await seatBot(url, code, { solves: true });
  await until(() => guest.replica.prediction.confirmed.solvedTick);
  const open = async (address, prepare) => {
    const player = await Player.open(`${address}/r/${code}`, { width: 640, height: 360 }, { prepare });
    await player.button('Results').waitFor({ state: 'attached' });
    return player;
  };
  const late = await open(url);
  expect(await late.best('top-shelf')).toBeUndefined();
  expect(await late.page.evaluate(() => localStorage['throughline.matches'])).toBeUndefined();
  await late.page.close();
  const back = await open(proxy.url, `sessionStorage['throughline.pass.${code}'] = '${host.claim.pass}'`);
  expect(await back.best('top-shelf')).toBeDefined();

  await back.page.getByRole('link', { name: 'Watch replay' }).waitFor();
  await back.page.keyboard.press('Escape');
  await back.button('Menu').click();
  await back.button('Invite and room options').click();
  const lock = back.page.getByRole('switch', { name: 'Locked' });
  await lock.waitFor();
  proxy.cut();
  await back.page.getByLabel('Password', { exact: true }).fill('open up');
  await lock.click();
  await back.page.getByText('Your change will be made').waitFor();
  proxy.mend();
  await until(() => guest.room.state.isLocked && guest.room.state.hasPassword);
  await back.button('Done').click();
  expect(guest.room.state.replayId).toBe('');
  await back.page.getByRole('link', { name: 'Watch replay' }).waitFor();
});
