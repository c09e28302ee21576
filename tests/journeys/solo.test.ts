import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { sharedServer } from '../support/throughline.ts';

async function playSolo(viewport) {
  const url = sharedServer();
  const player = await Player.open(url, viewport);
  await player.button('Play solo').click();
  await player.playing();
  return player;
}

test('one person steers both robots, is taught each key, and can pause and restart', async () => {
  const player = await playSolo();
  const { keyboard } = player.page;
  const lesson = (text) => player.page.locator('[aria-current=step]', { hasText: text }).waitFor();
  await lesson('Run');
  await player.hold('KeyA', ({ bodies }) => bodies[0].position.x < 11);
  await lesson('Left click');
  expect((await player.scene()).bodies[1].position.x).toBeCloseTo(16);
  await keyboard.press('KeyQ');
  await player.hold('KeyD', ({ bodies }) => bodies[1].position.x > 17);

  await keyboard.press('Escape');
  await player.page.getByRole('dialog', { name: 'Paused' }).waitFor();
  await player.frames(2);
  const paused = await player.scene();
  await player.frames(10);
  expect(await player.scene()).toEqual(paused);
  await keyboard.press('Escape');
  await player.until(({ tick }, then) => tick > then, paused.tick);

  await keyboard.press('KeyR');
  await player.until(({ startTick }) => startTick > 0);
  expect((await player.scene()).bodies.map(({ position }) => Math.round(position.x))).toEqual([12, 16, 12]);

  // A respawn moves only the robot that is steered, and is no restart.
  const { startTick } = await player.scene();
  await player.hold('KeyD', ({ bodies }) => bodies[1].position.x > 18);
  await keyboard.press('KeyH');
  await player.until(({ bodies }) => bodies[1].position.x < 16.5);
  expect((await player.scene()).startTick).toBe(startTick);
  player.expectNoComplaints();
});

test('two facing portals turn the rock beside the room into a corridor, many rooms deep', async () => {
  const player = await playSolo({ width: 1280, height: 540 });
  const lightInTheRock = async () => Math.max(...(await player.colourAt(28.5, 3)));
  expect(await lightInTheRock()).toBeLessThan(50);
  await player.shoot('left', 1, 2);
  await player.shoot('right', 27, 2);
  await player.page.waitForFunction(() => {
    const depthOf = ({ depth, children }) => Math.max(depth, ...children.map(depthOf));
    return depthOf(window.throughline.shown().tree) >= 16;
  });
  expect(await lightInTheRock()).toBeGreaterThan(60);
  player.expectNoComplaints();
});
