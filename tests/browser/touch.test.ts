import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { sharedServer } from '../support/throughline.ts';
import { findFaults, PHONE } from './layout.ts';

test('a phone plays with two thumbs on its side, and is told to turn when upright', async () => {
  const url = sharedServer();
  const player = await Player.open(url, { width: 844, height: 390 }, { hasTouch: true, isMobile: true });
  const { page } = player;
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingerOn = async (control, id) => {
    const { x, y, width, height } = await control.boundingBox();
    return { id, x: x + width / 2, y: y + height / 2 };
  };
  await player.button('Play solo').tap();
  await player.playing();

  // A touch on the chamber only aims.
  const [robot] = (await player.scene()).bodies;
  await page.touchscreen.tap(...(await player.pixelOf(robot.position.x - 4, robot.position.y)));
  await player.until(({ robots }) => robots[0].aim.x < -0.99);
  await player.ticks(5);
  expect((await player.scene()).portals).toEqual([]);
  await player.button('First portal').tap();
  await player.until(({ portals }) => portals.some(({ at }) => at.x === 1));

  const second = await fingerOn(player.button('Second portal'), 0);
  await touch('touchStart', second);
  await touch('touchMove', { ...second, y: second.y - 60 });
  await touch('touchEnd');
  await player.until(({ portals }) => portals.some(({ at }) => at.y === 8));

  await player.button('Swap').tap();
  const [stick, jump] = [await fingerOn(page.getByLabel('Stick'), 0), await fingerOn(player.button('Jump'), 1)];
  const pushed = { ...stick, x: stick.x + 20 };
  await touch('touchStart', stick);
  await touch('touchMove', pushed);
  await touch('touchStart', pushed, jump);
  await player.until(({ bodies: [, { position, velocity }] }) => position.y > 2 && velocity.x > 1);

  // The stick leaves the screen with a thumb still on it.
  await page.setViewportSize(PHONE.upright);
  await page.getByText('Turn your phone on its side to play').waitFor();
  expect(await page.evaluate(findFaults)).toEqual([]);
  await player.stopped(1);

  await page.setViewportSize({ width: 844, height: 390 });
  await player.button('Respawn').tap();
  await player.until(({ bodies }) => Math.abs(bodies[1].position.x - 16) < 0.01);
  // It may have stopped at a wall, but here a stick that was still pushed would move it.
  await player.ticks(10);
  expect((await player.scene()).bodies[1].position.x).toBeCloseTo(16);
  player.expectNoComplaints();
});
