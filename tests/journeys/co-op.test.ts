import { chamberAfter, chamberNamed, labelOf } from '@throughline/campaign';
import { Replay } from '@throughline/replay';
import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { sharedServer } from '../support/throughline.ts';
import { fetchCube } from '../support/top-shelf.ts';

test('two browsers meet by a link and solve a chamber with keys and mouse, while a third watches and opens the replay', async () => {
  const url = sharedServer();
  const host = await Player.open(url);
  await host.button('Create room').click();
  const link = await host.page.getByLabel('Invite link').inputValue();
  expect(link).toMatch(/\/r\/[A-Z\d]{6}$/);
  expect(host.page.url()).toBe(link);
  expect(await host.page.getByRole('region', { name: 'Invite' }).textContent()).toMatch(
    /Only this machine can open this link.*--host 0\.0\.0\.0/,
  );

  const friend = await Player.open(link);
  await friend.playing();
  await host.page.getByText('Player 2').waitFor();
  expect(await host.players()).toEqual(['Player 1 (you)', 'Player 2']);
  expect(await friend.players()).toEqual(['Player 1', 'Player 2 (you)']);

  const watcher = await Player.open(`${link}?watch`);
  await watcher.button('Live').waitFor();
  await host.page.getByText('1 watching').waitFor();

  // The host holds the closet open, while the friend goes up for the cube.
  await host.hold('KeyA', ({ bodies }) => bodies[0].position.x < 4);
  await fetchCube(friend);
  await host.until(({ bodies }) => bodies[2].crossings === 1);
  await Promise.all([host, friend].map(({ page }) => page.keyboard.down('ArrowLeft')));

  // Both get the same result, and the room waits until both have chosen to go on.
  const next = chamberAfter(chamberNamed('top-shelf'));
  for (const player of [host, friend]) {
    await player.page.getByRole('dialog', { name: 'Solved' }).waitFor();
    await player.page.keyboard.up('ArrowLeft');
    await player.page.getByRole('region', { name: 'Portals' }).getByText('Par 4').waitFor();
    const { solvedTick, startTick } = await player.scene();
    expect(await player.best('top-shelf')).toEqual({ ticks: solvedTick - startTick, portals: 4 });
  }
  const finish = ({ page }) => page.getByRole('dialog', { name: 'Solved' });
  await finish(host).getByLabel('Message').pressSequentially('pop on?\n');
  await finish(friend).getByText('Player 1: pop on?').waitFor();
  const watch = await finish(host).getByRole('link', { name: 'Watch replay' }).getAttribute('href');
  const replay = new Replay(
    new Uint8Array(await (await fetch(url + watch.replace('replay', 'api/replays'))).arrayBuffer()),
  );
  expect(replay.markers.map(({ type }) => type)).toContain('solved');
  const { solvedTick } = await host.scene();
  await watcher.until((scene, tick) => scene.solvedTick === tick, solvedTick);
  expect(await watcher.page.getByRole('link', { name: 'Open the replay' }).getAttribute('href')).toBe(watch);
  await watcher.page.goto(url + watch);
  await watcher.button('Download').waitFor();
  await watcher.page.keyboard.press('End');
  await watcher.until((scene, tick) => scene.solvedTick === tick, solvedTick);
  watcher.expectNoComplaints();
  await watcher.page.close();

  await host.button('Next chamber').click();
  await friend.page.getByText(`Player 1 wants to play ${labelOf(next)}`).waitFor();
  expect((await host.scene()).solvedTick).not.toBeNull();
  await friend.button('Next chamber').click();
  for (const player of [host, friend]) {
    await player.inChamber(next);
    await player.page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await player.best(next.id)).toBeUndefined();
    player.expectNoComplaints();
  }
});
