import { expect, test } from 'vitest';
import { launch, Player } from '../support/browser.ts';
import { serve } from '../support/throughline.ts';

test('two browsers meet by a link, solve the first chamber with keys and mouse, and go on to the next', async () => {
  const [{ url }, browser] = await Promise.all([serve(), launch()]);
  const host = await Player.open(browser, url);
  await host.button('Create room').click();
  const link = await host.page.getByLabel('Invite link').inputValue();
  expect(link).toMatch(/\/r\/[A-Z\d]{6}$/);
  expect(host.page.url()).toBe(link);
  expect(await host.page.getByRole('region', { name: 'Invite' }).textContent()).toMatch(
    /Only this machine can open this link.*--host 0\.0\.0\.0/,
  );

  const friend = await Player.open(browser, link);
  await friend.playing();
  await host.page.getByText('Player 2').waitFor();
  expect(await host.players()).toEqual(['Player 1 (you)', 'Player 2']);
  expect(await friend.players()).toEqual(['Player 1', 'Player 2 (you)']);

  // The host holds the closet open, while the friend goes up for the cube.
  await host.hold('KeyA', ({ bodies }) => bodies[0].position.x < 4);
  await friend.shoot('left', 1, 11.5);
  await friend.shoot('right', 27, 2);
  await friend.hold('KeyD', ({ robots }) => robots[1].canGrab !== null);
  await friend.aim(4, 10.6);
  await friend.page.keyboard.press('KeyE');
  await friend.until(({ robots }) => robots[1].hold !== null);
  await friend.aim(0, 11);
  await friend.hold('KeyA', ({ bodies: [, { position }] }) => position.y < 9 && position.x < 22);
  await host.until(({ bodies }) => bodies[2].crossings === 1);

  // The cube goes on its plate, and both go up to the exit.
  await friend.shoot('right', 27, 11.5);
  await friend.aim(30, 1.5);
  await friend.hold('KeyD', ({ bodies }) => bodies[2].position.x > 25 && bodies[1].position.x > 24);
  await friend.page.keyboard.press('KeyE');
  await friend.until(({ robots }) => robots[1].hold === null);
  await friend.shoot('left', 1, 2);
  await Promise.all([host, friend].map(({ page }) => page.keyboard.down('ArrowLeft')));

  for (const player of [host, friend]) {
    await player.page.getByRole('heading', { name: '2/3 The long way down' }).waitFor();
    player.expectNoComplaints();
  }
});
