import { GAME_VERSION, SERVER_HEADER } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { serve, sharedServer } from '../support/throughline.ts';

const sentence = ({ page }) => page.getByRole('alert').textContent();

test.each([
  ['/r/bcd234', 'There is no room with the code “BCD234”; check the link, or ask for a new one.'],
  ['/r/oops', 'There is no room with the code “OOPS”; check the link, or ask for a new one.'],
  ['/nowhere', 'There is no page at this address.'],
])('%s gets one sentence, and a way home', async (path, text) => {
  const url = sharedServer();
  const player = await Player.open(url + path);
  expect(await sentence(player)).toBe(text);
  await player.button('Home').click();
  await player.button('Create room').waitFor();
});

test('a browser with no WebGL gets one sentence', async () => {
  const url = sharedServer();
  const player = await Player.open(url, undefined, { flags: ['--disable-3d-apis'] });
  expect(await sentence(player)).toMatch(/^Throughline needs WebGL[^.]*\.$/);
  player.expectNoComplaints();
});

test('a reload keeps the room, and a player is told when the host stops the server', async () => {
  const { url, child } = await serve();
  const player = await Player.open(url);
  await player.button('Create room').click();
  await player.playing();
  await player.page.reload();
  await player.playing();
  await player.until(({ robots }) => robots.length === 1);
  child.kill('SIGTERM');
  await player.page.getByText('The server is restarting').waitFor();
});

test('a player is told while the server is silent, and plays on when it is back', async () => {
  const { url, child } = await serve();
  const player = await Player.open(url);
  await player.button('Create room').click();
  await player.playing();
  child.kill('SIGSTOP');
  const warning = player.page.getByText('The server has stopped answering');
  await warning.waitFor();
  child.kill('SIGCONT');
  await warning.waitFor({ state: 'detached' });
  await player.hold('KeyA', ({ bodies }) => bodies[0].position.x < 8);
  player.expectNoComplaints();
});

test('the room list gives the server’s own reason for having none', async () => {
  const { url } = await serve();
  const { page } = await Player.open(url);
  const error = 'This server can’t reach its list of rooms; try again in a moment.';
  const headers = { [SERVER_HEADER]: GAME_VERSION };
  await page.route('**/api/rooms', (route) => route.fulfill({ status: 503, headers, json: { error } }));
  await page.goto(`${url}/rooms`);
  await page.getByText(error).waitFor();
  await page.unroute('**/api/rooms');
  await page.getByText('No room is public just now').waitFor();
  expect(await page.getByText(error).count()).toBe(0);
});
