import { expect } from 'vitest';
import { launch, Player } from '../support/browser.ts';
import { clusterTest, startCluster } from '../support/cluster.ts';

clusterTest(
  'under a sub-path and behind TLS, a browser plays, invites and browses without leaving the path',
  async () => {
    const { url } = await startCluster();
    const player = await Player.open(await launch(), 'about:blank', undefined, { ignoreHTTPSErrors: true });
    const { page } = player;
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    const noteLinks = async () =>
      asked.push(...(await page.$$eval('a[href]', (links) => links.map(({ href }) => href))));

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
    await page.goto(`${url}/lab`);
    await page.locator('a.logo').waitFor();
    await noteLinks();

    expect(asked.filter((address) => !address.startsWith(url))).toEqual([]);
    player.expectNoComplaints();
  },
);
