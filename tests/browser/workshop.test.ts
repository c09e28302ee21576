import { randomBytes } from 'node:crypto';
import { workshopLevelId } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { RIGHT } from '../../packages/replay/src/testing/corridor.ts';
import { seatBot, until } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { Builder } from '../support/builder.ts';
import { serveRestartable, sharedServer } from '../support/throughline.ts';

const NAME = 'Dead <b>weight</b>';

const result = ({ page }) => page.getByRole('status', { name: 'Result' });
const titled = ({ page }, name) => page.getByRole('heading', { level: 1, name }).waitFor();
const dialog = ({ page }, name) => page.getByRole('dialog', { name, exact: true });
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

const ranking = ({ page }) => page.getByRole('region', { name: 'Ranking' });

/** Two bots in a room of their own, with the clock running. It gives a function that has them finish and post. */
async function rivals(url, chamber, name) {
  const host = await seatBot(url, null, { chamber });
  const bots = [host, await seatBot(url, host.room.roomId)];
  return async () => {
    for (const bot of bots) bot.input = RIGHT;
    await until(() => host.room.state.runStatus === 'asking');
    for (const bot of bots) bot.send({ type: 'post', secret: randomBytes(16).toString('hex'), name });
    await until(() => host.room.state.runStatus === 'posted');
    for (const { room } of bots) await room.leave();
  };
}

test('a level is built, solved and published; another finds it, plays it with a friend and posts the run; and all of it outlives kill -9', async () => {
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

  const chamber = workshopLevelId(levelUrl.split('/').at(-1), 1);
  await (await rivals(server.url, chamber, 'Hare'))();
  const finishSlowly = await rivals(server.url, chamber, 'Tortoise');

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

  await finishSlowly();
  await ranking(finder).getByLabel('Your name').fill('Bo');
  await ranking(finder).getByRole('button', { name: 'Post run' }).dblclick();
  await press(ranking(maker), 'No');
  await ranking(finder).getByText('said no').waitFor();
  await press(ranking(maker), 'Post run');
  for (const player of [maker, finder]) await ranking(player).getByText('2nd of 3 by time').waitFor();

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

  await maker.page.goto(levelUrl);
  await press(maker.page, '2 players');
  const rows = maker.page.getByRole('list', { name: 'Runs' }).getByRole('listitem');
  await rows.first().waitFor();
  const teams = [/^1 .Hare/, /^2 .Bo. and .Ada/, /^3 .Tortoise/].map((text) => expect.stringMatching(text));
  expect(await rows.allTextContents()).toEqual(teams);
  await maker.page.getByRole('link', { name: 'Race Bo, Ada' }).click();
  await maker.page.getByText('Ghost to beat').waitFor();
});

test('a ranked run starts its clock when the game appears, and not when its room opened', async () => {
  const player = await Player.open(`${sharedServer()}/workshop`);
  await player.page.getByRole('list', { name: 'Levels' }).getByRole('link', { name: 'Stand-in' }).click();
  await player.page.getByRole('button', { name: 'Ranked run' }).first().click();
  await player.page.getByText('The server keeps the time').waitFor();
  await player.until(({ startTick }) => startTick > 0);
  player.expectNoComplaints();
});
