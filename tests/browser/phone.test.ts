import { chamberNamed } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { seatBot } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { recordSolution } from '../support/recorded.ts';
import { sharedServer } from '../support/throughline.ts';
import { faultsOnPhones, findFaults, PHONE } from './layout.ts';

const NAMES = ['Bartholomew Fitz', 'W'.repeat(16), '李小龙'];

async function openPhone(path) {
  const url = sharedServer();
  const player = await Player.open(url + path, PHONE.wide, { hasTouch: true, isMobile: true });
  const fits = async (screen) => expect.soft(await faultsOnPhones(player), screen).toEqual([]);
  return { url, player, fits };
}

test('a room’s screens fit a phone held either way', async () => {
  const { url, player, fits } = await openPhone('/');
  await player.button('Create room').tap();
  const code = (await player.page.getByLabel('Invite link').inputValue()).split('/').at(-1);
  await player.page.getByRole('region', { name: 'Invite' }).getByText(code).waitFor();
  await fits('alone');

  const bots = await Promise.all(NAMES.map((name) => seatBot(url, code, { name })));
  bots[1].room.connection.close();
  await player.page.getByText('reconnecting…').waitFor();
  bots[0].send({ type: 'chat', text: 'put one on the ceiling, and I will jump' });
  await player.page.getByText('I will jump').waitFor();
  await fits('four players');

  await player.button('Menu').tap();
  await fits('menu');
  await player.button('Invite and room options').tap();
  await player.button('Done').waitFor();
  await fits('options');
  player.expectNoComplaints();
});

test('the room list, watching and the viewer fit a phone', async () => {
  const { url, player, fits } = await openPhone('/rooms');
  const { room } = await seatBot(url, null, { quick: true, name: NAMES[0] });
  for (const name of NAMES.slice(1)) await seatBot(url, room.roomId, { name });
  await player.page.getByText('3 of 4 seats taken').waitFor();
  await fits('rooms');
  await player.button('Watch').tap();
  await player.button('Live').waitFor();
  for (const key of ['KeyK', 'KeyT']) await player.page.keyboard.press(key);
  await fits('watching');

  await player.page.goto(`${url}/replays`);
  const { bytes: buffer } = recordSolution(chamberNamed('top-shelf'), NAMES);
  await player.page.locator('input[type=file]').setInputFiles({ name: 'a.tlreplay', mimeType: 'text/plain', buffer });
  await player.button('Clip').waitFor();
  for (const key of ['End', 'KeyT']) await player.page.keyboard.press(key);
  await player.button('Play').waitFor();
  await fits('viewer');
  await player.button('Clip').tap();
  await fits('clip');
  player.expectNoComplaints();
});

test('on a desk, the invite leaves the goal a column that can be read', async () => {
  const url = sharedServer();
  const player = await Player.open(url);
  await player.button('Create room').click();
  await player.button('Copy link').waitFor();
  const goal = player.page.locator('h1 + p');
  for (const width of [1024, 1280]) {
    await player.page.setViewportSize({ width, height: 720 });
    const lines = await goal.evaluate((p) => p.clientHeight / Number.parseFloat(getComputedStyle(p).lineHeight));
    expect(Math.round(lines)).toBeLessThanOrEqual(2);
    expect(await player.page.evaluate(findFaults)).toEqual([]);
  }
});
