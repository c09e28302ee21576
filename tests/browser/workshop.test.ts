import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { Builder } from '../support/builder.ts';
import { serveRestartable } from '../support/throughline.ts';

const NAME = 'Dead <b>weight</b>';

const result = ({ page }) => page.getByRole('status', { name: 'Result' });
const titled = ({ page }, name) => page.getByRole('heading', { level: 1, name }).waitFor();
const dialog = ({ page }, name) => page.getByRole('dialog', { name, exact: true });
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

test('a level is built, solved and published; another finds it and plays it with a friend; and all of it outlives kill -9', async () => {
  const server = await serveRestartable();
  const maker = await Player.open(`${server.url}/editor`);
  const builder = new Builder(maker.page);
  await builder.type('Name', NAME);
  await builder.press('Publish');
  await maker.page.getByLabel('Your name').fill('Ada');
  await press(dialog(maker, 'Publish'), 'Solve it');
  await maker.playing();
  await maker.hold('KeyD', ({ solvedTick }) => solvedTick !== null);
  await maker.page.getByText('Solution recorded').waitFor();
  await press(maker.page, 'Publish');
  await dialog(maker, 'Publish').getByRole('button', { name: 'Publish' }).dblclick();
  await press(dialog(maker, 'Published'), 'Open its page');
  await maker.page.getByRole('region', { name: 'Your level' }).waitFor();
  const levelUrl = maker.page.url();

  const finder = await Player.open(server.url);
  await press(finder.page, 'Workshop');
  await finder.page.getByLabel('Search').fill('ada dea');
  const cards = finder.page.getByRole('list', { name: 'Levels' }).getByRole('link');
  await expect.poll(() => cards.allTextContents(), { timeout: 60_000 }).toEqual([expect.stringContaining(NAME)]);
  await cards.click();
  await press(finder.page, 'Host');
  await maker.page.goto(await finder.page.getByLabel('Invite link').inputValue());
  await titled(maker, NAME);
  await finder.page.getByRole('list', { name: 'Players' }).getByRole('listitem').nth(1).waitFor();
  for (const { page } of [maker, finder]) await page.keyboard.down('KeyD');
  await press(result(finder), 'Like');
  await result(finder).getByRole('button', { name: 'Like', pressed: true }).waitFor();
  for (const { page } of [maker, finder]) await page.keyboard.up('KeyD');

  await finder.page.keyboard.press('Escape');
  await press(finder.page, 'Chambers');
  await dialog(finder, 'Workshop').getByRole('button', { name: 'Odd jobs' }).click();
  await dialog(finder, 'Workshop').getByRole('button', { name: 'Dynamo' }).click();
  await titled(maker, 'Dynamo');
  for (const player of [maker, finder]) player.expectNoComplaints();

  server.child.kill('SIGKILL');
  await server.ended;
  await server.startAgain();
  await maker.page.reload();
  await titled(maker, 'Dynamo');
  const level = await (await fetch(levelUrl.replace('/level/', '/api/workshop/'))).json();
  expect(level).toMatchObject({ name: NAME, author: 'Ada', players: 1, version: 1, plays: 1, clears: 1, likes: 1 });
});
