import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { Builder } from '../support/builder.ts';
import { scratchFolder, serveRestartable } from '../support/throughline.ts';

const titled = ({ page }, name) => page.getByRole('heading', { level: 1, name }).waitFor();
const problems = ({ page }, text) => page.getByRole('region', { name: 'Problems' }).getByText(text).waitFor();
const storedLevels = ({ page }) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('throughline.level.'))
      .map((key) => JSON.parse(JSON.parse(localStorage[key]).text)),
  );

test('two people build a chamber together, merge what they did apart, and solve it in a play-test', async () => {
  const server = await serveRestartable();
  const ada = await Player.open(`${server.url}/editor`);
  const first = new Builder(ada.page);
  await first.use('Metal', [14.5, 7.5], [15.5, 12.5]);
  // Yjs sets this as it loads.
  const hasYjs = () => ada.page.evaluate(() => '__ $YJS$ __' in window);
  expect(await hasYjs()).toBe(false);
  await ada.button('Invite').dblclick();
  const link = await ada.page.getByRole('textbox', { name: 'Invite link' }).inputValue();
  expect([link, await hasYjs()]).toEqual([ada.page.url(), true]);
  expect(link).toMatch(/\/editor\/[A-Z\d]{6}$/);
  expect(await ada.page.getByRole('switch', { name: 'Locked' }).isEnabled()).toBe(true);
  await ada.page.getByLabel('Your name').fill('Ada');
  await first.press('Done');

  // A room's code leads to its editor too.
  const bo = await Player.open(link.replace('/editor/', '/r/'));
  const second = new Builder(bo.page);
  await second.use('Door', [14.5, 5.5]);
  expect(bo.page.url()).toBe(link);
  await first.use('Panel', [9.5, 8.5], [12.5, 8.5]);
  await first.use('Plate', [11, 9.2]);
  await bo.page.locator('[data-partner=Ada] [data-selection]').waitFor();
  await bo.page.locator('[data-partner=Ada]').getByText('Ada').waitFor();
  await bo.page.keyboard.press('Enter');
  await bo.page.keyboard.type('go <b>on</b>\n');
  await ada.page.getByRole('log', { name: 'Chat' }).getByText('go <b>on</b>').waitFor();

  // The server goes, and comes back without the room. One page is reloaded before it can rejoin.
  await bo.page.route('**/matchmake/**', (route) => route.abort());
  server.child.kill('SIGKILL');
  for (const { page } of [ada, bo]) await page.getByText('Your edits are kept').waitFor();
  await second.use('Wire', [11, 9.2], [14.5, 5.5]);
  await second.use('Cube', [11, 12]);
  await first.press('Delete');
  await server.ended;
  await server.startAgain('--data-dir', scratchFolder());
  await bo.page.reload();
  await second.type('Name', 'Dead weight');
  // A search that never ends keeps its dialog open while the problem arrives.
  await bo.page.route('**/search.worker*', () => {});
  await second.press('Try alone');
  await bo.page.unroute('**/matchmake/**');
  await titled(ada, 'Dead weight');
  for (const player of [ada, bo]) await problems(player, 'is "plate1", but no element has that id');
  await second.press('Cancel');

  // Ada's undo brings the plate back, and leaves what Bo has done since.
  await first.press('Undo');
  for (const player of [ada, bo]) await problems(player, 'Ready to play');
  await ada.page.getByRole('list', { name: 'Players' }).getByRole('listitem').nth(1).waitFor();
  await bo.page.keyboard.press('g');
  for (const player of [ada, bo]) await player.playing();
  for (const { page } of [ada, bo]) await page.keyboard.down('KeyD');
  for (const { page } of [ada, bo]) {
    await page.getByRole('status', { name: 'Result' }).getByText('Solved').waitFor();
    await page.keyboard.up('KeyD');
  }
  await bo.page.keyboard.press('g');
  for (const { page } of [ada, bo]) await page.getByText('It solves the level in').waitFor();

  const [mine, theirs] = [await storedLevels(ada), await storedLevels(bo)];
  expect(mine).toEqual(theirs);
  expect(mine).toMatchObject([{ name: 'Dead weight', solution: {} }]);
  await second.press('Leave');
  await bo.button('Host this').waitFor();
  await titled(bo, 'Dead weight');
  const isOutage = (complaint) => /Failed to load resource|WebSocket connection/.test(complaint);
  for (const { complaints } of [ada, bo]) expect(complaints.filter((one) => !isOutage(one))).toEqual([]);
});
