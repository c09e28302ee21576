import { GAME_VERSION, SERVER_HEADER } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { serve, serveRestartable, sharedServer } from '../support/throughline.ts';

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

test('a reload or a restart keeps the room, and a page that is refused for its version reloads once', async () => {
  const server = await serveRestartable();
  const player = await Player.open(server.url);
  const { page } = player;
  await player.button('Create room').click();
  await player.playing();
  await page.reload();
  await player.playing();
  await player.hold('KeyA', ({ bodies }) => bodies[0].position.x < 8);
  server.child.kill('SIGTERM');
  const news = page.getByText('The server is restarting');
  await Promise.all([news.waitFor(), server.ended]);
  const second = await server.startAgain();
  await news.waitFor({ state: 'detached' });
  await player.ticks(10);
  expect((await player.scene()).bodies[0].position.x).toBeLessThan(8);

  // From here on the page stays out of date, as if a cache kept serving it.
  let loads = 0;
  page.on('load', () => loads++);
  await page.route('**/matchmake/**', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), version: '0' } }),
  );
  second.child.kill('SIGTERM');
  await second.ended;
  await second.startAgain();
  await player.button('Reload').waitFor();
  expect(loads).toBe(1);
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
