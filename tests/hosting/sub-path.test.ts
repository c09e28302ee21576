import { FIRST_CO_OP_CHAMBER } from '@throughline/campaign';
import { inputFrom, vec } from '@throughline/sim';
import { expect } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { clusterTest, startCluster } from '../support/cluster.ts';
import { listOf } from '../support/hosting.ts';

clusterTest(
  'under a sub-path and behind TLS, a browser plays, watches, replays and browses without leaving the path',
  async () => {
    const { url } = await startCluster();
    const size = { width: 640, height: 360 };
    const player = await Player.open('about:blank', size, { ignoreHTTPSErrors: true });
    const { page } = player;
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    page.on('websocket', (socket) => asked.push(socket.url().replace('wss:', 'https:')));
    const noteLinks = async () =>
      asked.push(page.url(), ...(await page.$$eval('a[href]', (links) => links.map(({ href }) => href))));

    await page.goto(url);
    await player.button('Create room').waitFor();
    await noteLinks();
    await player.button('Create room').click();
    await player.playing();
    const link = await page.getByLabel('Invite link').inputValue();
    expect(link).toMatch(new RegExp(`^${url}/r/\\w{6}$`));
    expect(page.url()).toBe(link);
    await page.reload();
    await player.playing();
    await player.ticks(10);
    await page.keyboard.press('Escape');
    await player.button('Chambers').click();
    await until(() => asked.some((address) => address.endsWith('/api/levels')));

    const bot = await seatBot(url);
    bot.input = inputFrom({ move: vec(1, 0) }, 0);
    bot.send({ type: 'public', isPublic: true });
    await page.goto(`${url}/rooms`);
    await player.button('Watch').click();
    await player.button('Live').waitFor();
    await page.getByRole('link', { name: 'Open the replay' }).waitFor();
    await noteLinks();

    await until(async () => (await listOf(url, 'replays')).length > 0);
    await page.goto(`${url}/replays`);
    await page.getByRole('region', { name: 'Public rooms' }).getByText(FIRST_CO_OP_CHAMBER.level.file.name).click();
    await player.button('All replays').waitFor();
    await noteLinks();
    expect(page.url()).toContain(`${url}/replay/${bot.room.state.replayId}`);

    await page.goto(`${url}/lab`);
    await page.getByRole('link', { name: 'Throughline' }).waitFor();
    await noteLinks();

    expect(asked.filter((address) => !address.replace(/^blob:.*/, url).startsWith(url))).toEqual([]);
    player.expectNoComplaints();
  },
);
