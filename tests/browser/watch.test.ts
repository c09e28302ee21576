import { readFileSync } from 'node:fs';
import { scoreOf } from '@throughline/campaign';
import { Replay, verify } from '@throughline/replay';
import { expect, test } from 'vitest';
import { writeTime } from '../../apps/client/src/widgets/chambers/measures.ts';
import { seatBot, until } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { proxyTo } from '../support/proxy.ts';
import { serveWith, sharedServer } from '../support/throughline.ts';
import { joinBot } from './beside-bot.ts';

const placesIn = ({ bodies }) => bodies.map(({ position }) => position);

test('a third page joins late and watches, rewinds, then opens the replay and seeks, all under a sub-path', async () => {
  const { url } = await serveWith('--base-path', '/games/t');
  // Small, since three pages are drawn at once.
  const open = (address) => Player.open(address, { width: 640, height: 360 });
  const host = await open(url);
  await host.button('Create room').click();
  await host.page.getByText('The match is recorded; chat is not.').waitFor();
  await host.button('QR and options').click();
  await host.page.getByRole('switch', { name: 'Public' }).click();
  await host.button('Done').click();
  const friend = await open(await host.page.getByLabel('Invite link').inputValue());
  await friend.playing();
  const [start] = placesIn(await host.scene());
  await host.hold('KeyA', ({ bodies }) => bodies[0].position.x < 4);
  await host.stopped(0);

  const third = await open(`${url}/rooms`);
  await third.page.getByText('Player 1, Player 2').waitFor();
  await third.button('Watch').click();
  await third.button('Live').waitFor();
  await host.page.getByText('1 watching').waitFor();
  await third.page.waitForFunction(() => window.throughline.shown());
  const joinedTick = (await third.scene()).tick;
  await third.until(({ bodies }) => bodies[0].position.x < 4);
  await friend.page.keyboard.press('Enter');
  await friend.page.getByLabel('Message').pressSequentially('hello gallery\n');
  await third.page.getByText('Player 2: hello gallery').waitFor();
  expect(await host.players()).toEqual(['Player 1 (you)', 'Player 2']);

  // Only the server has what happened before the watcher came, back to when the room was made public.
  const path = await third.page.getByRole('link', { name: 'Open the replay' }).getAttribute('href');
  const file = await fetch(`${url}/api/replays/${path.split('/').at(-1)}`);
  const firstTick = new Replay(new Uint8Array(await file.arrayBuffer())).sceneAt(0).tick;
  await third.page.keyboard.press('Space');
  await third.page.keyboard.press('Home');
  await third.until(({ tick }, first) => tick === first, firstTick);
  expect(placesIn(await third.scene())[0].x).toBeCloseTo(start.x, 1);
  await third.page.keyboard.press('KeyG');
  await third.until(({ tick }, joined) => tick > joined, joinedTick);
  await third.button('Live').waitFor();

  await host.button('Menu').click();
  expect(await host.page.getByRole('link', { name: 'Watch replay' }).getAttribute('href')).toBe(path);
  await Promise.all([host, friend].map(({ page }) => page.close()));
  await until(async () => (await (await fetch(`${url}/api/replays`)).json()).replays.length > 0);
  await third.page.goto(`${url}/replays`);
  const row = third.page.getByRole('region', { name: 'Public rooms' }).getByRole('link');
  expect(await row.textContent()).toMatch(/Top shelf\d+:\d\dPlayer 1, Player 2.*20\d\d/);
  expect(await row.getAttribute('href')).toBe(path);
  const fetched = third.page.waitForResponse(/api\/replays/);
  await third.page.goto(new URL(`${path}?t=0`, url).href);
  const replay = new Replay(await (await fetched).body());
  // The seats are still held, so the match runs on.
  await third.button('Load the rest').waitFor();
  for (const [key, share] of [
    ['Digit9', 0.9],
    ['Digit3', 0.3],
  ]) {
    const scene = replay.sceneAt(Math.round(share * replay.ticks));
    await third.page.keyboard.press(key);
    await third.until(({ tick }, sought) => tick === sought, scene.tick);
    expect(placesIn(await third.scene())).toEqual(placesIn(scene));
  }
  const [download] = await Promise.all([third.page.waitForEvent('download'), third.button('Download').click()]);
  const saved = new Replay(readFileSync(await download.path()));
  expect([verify(saved).verified, saved.ticks >= replay.ticks]).toEqual([true, true]);
  await third.button('Copy link').click();
  expect(third.page.url()).toMatch(new RegExp(`^${url}/replay/\\w+\\?t=\\d`));
  for (const player of [host, friend, third]) player.expectNoComplaints();
});

test('a full room offers watching, and the watcher follows it to the next chamber and takes a seat that comes free', async () => {
  const url = sharedServer();
  const first = await seatBot(url);
  const code = first.room.roomId;
  const bots = [first, ...(await Promise.all([1, 2, 3].map(() => seatBot(url, code))))];
  const late = await Player.open(`${url}/r/${code}`, { width: 640, height: 360 });
  await late.button('Watch').click();
  await late.button('Live').waitFor();
  expect(await late.button('Take a seat').count()).toBe(0);

  for (const bot of bots) bot.vote('after-you');
  await late.page.getByRole('heading', { name: 'After you' }).waitFor();
  await late.button('Follow Player 4').waitFor();
  await bots[3].room.leave();
  await late.button('Follow Player 4').waitFor({ state: 'detached' });
  await late.button('Take a seat').click();
  await late.playing();
  await until(() => first.players().length === 4 && first.room.state.watchers === 0);
});

test('a pasted watcher’s link takes no seat, and the watcher is told of the solve, a lost link and the room’s end', async () => {
  const { url } = await serveWith('--empty-room-seconds', '1');
  const first = await seatBot(url, null, { solves: true });
  const code = first.room.roomId;
  const [second, proxy] = await Promise.all([seatBot(url, code, { solves: true }), proxyTo(url)]);
  const watcher = await Player.open(proxy.url, { width: 640, height: 360 });
  const { page } = watcher;
  await page.getByLabel('Room code').fill(`${url}/r/${code}?watch`);
  await watcher.button('Join').click();
  await page.getByRole('heading', { name: /^\d+-1 Top shelf$/ }).waitFor();
  expect([first.players().length, await page.title()]).toEqual([2, `Watching room ${code} · Throughline`]);

  const result = page.getByRole('status', { name: 'Result' });
  await result.waitFor();
  const { ticks, portals } = scoreOf(first.replica.prediction.confirmed);
  const figures = `Time ${writeTime(ticks)} · Portals ${portals}`;
  expect(await result.textContent()).toContain(figures);
  proxy.cut();
  await watcher.button('Waiting').waitFor();
  proxy.mend();
  await watcher.button('Live').waitFor();

  await Promise.all([first, second].map(({ room }) => room.leave()));
  await watcher.button('Watch replay').click();
  await watcher.button('Take over').waitFor();
  await page.keyboard.press('End');
  await result.getByText(figures).waitFor();
  expect(await page.title()).toBe('Replay of Top shelf · Throughline');
});

test('a private room’s replay is listed for its player, who can forget it', async () => {
  const { player } = await joinBot();
  await player.shoot('left', 1, 2);
  await player.page.waitForFunction(() => 'throughline.matches' in localStorage);
  await player.button('Menu').click();
  const path = await player.page.getByRole('link', { name: 'Watch replay' }).getAttribute('href');
  await player.button('Leave room').click();
  await player.button('Replays').click();
  const row = player.page.getByRole('region', { name: 'Your rooms' }).getByRole('link');
  expect(await row.getAttribute('href')).toBe(path);
  expect(await row.textContent()).toMatch(/Top shelf\d+:\d\dPlayer 1, Player 2/);
  await player.button('Forget Top shelf').click();
  await player.button('Really forget Top shelf').click();
  await row.waitFor({ state: 'detached' });
  player.expectNoComplaints();
});
