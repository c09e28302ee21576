import { chamberNamed } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { recordSolution } from '../support/recorded.ts';
import { sharedServer } from '../support/throughline.ts';
import { faultsOnTouchScreens, holdTime } from './touch-layout.ts';

/** Runs in the page. Plays You again by its keys: through the first pair, down the hole, and up the steps to the second. */
function steer() {
  const hold = (code, isDown) => dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code }));
  const { scene } = window.throughline.shown();
  const [{ position, crossings }] = scene.bodies;
  const isUpstairs = position.y > 10;
  const way = isUpstairs && crossings > 0 ? Math.sign(Math.round(12 - position.x)) : 1;
  const isDone = scene.solvedTick !== null;
  hold('KeyD', !isDone && way > 0);
  hold('KeyA', !isDone && way < 0);
  hold('Space', !isDone && !isUpstairs && position.x > 13 && scene.robots[0].grounded);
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
