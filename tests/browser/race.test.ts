import { chamberNamed } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { recordSolution } from '../support/recorded.ts';
import { sharedServer } from '../support/throughline.ts';
import { faultsOnTouchScreens, holdTime } from './touch-layout.ts';

/** Runs in the page. Plays You again by its keys: through the first pair, down the hole, and up the steps to the second. */
function steer() {
  const hold = (code, isDown) => dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code }));
  // Let go by a timer, so that a slow frame doesn't carry the robot over the hole.
  const tap = (code, ms) => {
    hold(code, true);
    setTimeout(() => hold(code, false), ms);
  };
  const { scene } = window.throughline.shown();
  const [{ position, velocity, crossings }] = scene.bodies;
  const isDone = scene.solvedTick !== null;
  const isSeekingHole = position.y > 10 && crossings > 0;
  if (!isSeekingHole) hold('KeyD', !isDone);
  else if (Math.abs(velocity.x) > 0.5) hold('KeyD', false);
  else tap(position.x < 12 ? 'KeyD' : 'KeyA', 40 + 60 * Math.abs(position.x - 12));
  if (!isDone && position.y < 10 && position.x > 13 && scene.robots[0].grounded) tap('Space', 300);
  return isDone;
}

test('a race’s result is in the finish dialog', async () => {
  const url = sharedServer();
  const options = { hasTouch: true, isMobile: true, prepare: holdTime };
  const player = await Player.open(`${url}/replays`, { width: 568, height: 320 }, options);
  const { page } = player;
  const { bytes: buffer } = recordSolution(chamberNamed('you-again'));
  await page.locator('input[type=file]').setInputFiles({ name: 'a.tlreplay', mimeType: 'text/plain', buffer });
  await player.button('Race ghost').tap();
  await page.getByText('Ghost to beat').waitFor();
  expect.soft(await faultsOnTouchScreens(player)).toEqual([]);

  await page.waitForFunction(steer);
  const finish = page.getByRole('dialog', { name: 'Solved' });
  await finish.getByText(/The ghost won by \d+:\d\d\.\d\d/).waitFor();
  await finish.getByRole('heading', { name: 'Solved' }).tap();
  expect.soft(await faultsOnTouchScreens(player)).toEqual([]);
  await player.button('Look around').tap();
  await page.getByText('The ghost won by').waitFor();
  player.expectNoComplaints();
});
