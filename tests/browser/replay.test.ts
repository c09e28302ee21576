import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chamberNamed } from '@throughline/campaign';
import { clip, Replay, verify } from '@throughline/replay';
import { expect, test } from 'vitest';
import { energyGlyphs } from '../../apps/client/src/engine/render/art/readout.ts';
import { Player } from '../support/browser.ts';
import { recordSolution } from '../support/recorded.ts';
import { scratchFolder, serve, sharedServer } from '../support/throughline.ts';

const { bytes: SOLVED } = recordSolution(chamberNamed('top-shelf'));
const REPLAY = new Replay(SOLVED);

async function open(path, url = sharedServer()) {
  return Object.assign(await Player.open(url + path, { width: 640, height: 360 }), { url });
}

const drop = ({ page }, bytes, name = 'match.tlreplay') =>
  page.evaluate(
    ([bytes, name]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [[...bytes], name],
  );

async function press({ page }, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function saved(player, button) {
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.button(button).click()]);
  return readFileSync(await download.path());
}

const at = (player, tick) => player.until((scene, tick) => scene.tick === tick, tick);

/** Follows a link to a moment in the solution, which is on the server. */
async function openSolved(query) {
  const [folder, id] = [scratchFolder(), '0'.repeat(29)];
  mkdirSync(join(folder, 'replays'));
  writeFileSync(join(folder, 'replays', `${id}.tlreplay`), SOLVED);
  const { url } = await serve(['--port', '0', '--data-dir', folder]);
  const player = await open(`/replay/${id}${query}`, url);
  await player.button('Play').waitFor();
  return player;
}

test('the viewer steps, seeks by marker and by hand, changes speed and camera, and links to a moment', async () => {
  const player = await openSolved('?t=2&player=2');
  const { page } = player;
  const shown = (part) => page.evaluate((part) => window.throughline.shown()[part], part);
  await at(player, 120);
  expect(await player.button('Follow <b>Bo</b>').getAttribute('aria-pressed')).toBe('true');
  await press(player, 'Period', 'Period', 'Comma', 'ArrowRight');
  await at(player, 421);
  await press(player, 'Home', 'BracketRight');
  await at(player, REPLAY.markers.find(({ tick }) => tick > 0).tick);

  const row = await page.locator('[data-scrub-bar] canvas').boundingBox();
  const bar = await page.locator('[data-scrub-bar]').boundingBox();
  await page.mouse.click(bar.x + bar.width - 3, row.y + row.height / 2);
  await page.getByText(/\d Solved/).waitFor();
  await at(player, REPLAY.markers.at(-1).tick);
  const sought = await player.scene();
  await player.button('Speed').click();
  await player.button('16×').click();
  await press(player, 'Home');
  await at(player, 0);
  await press(player, 'Space');
  await at(player, REPLAY.ticks);
  expect(await player.scene()).toEqual(sought);

  const second = Array.from({ length: 60 }).findIndex((_, second) => {
    const { robots, bodies } = REPLAY.sceneAt(60 * second);
    return robots[1].hold && bodies[1].velocity.x !== 0;
  });
  await page.getByRole('slider', { name: 'Time' }).fill(String(second));
  await at(player, 60 * second);
  expect(await shown('arcs')).toEqual([]);
  await player.button('Speed and energy').click();
  await page.waitForFunction(() => window.throughline.shown().arcs.length > 0);
  const { mass, velocity } = REPLAY.sceneAt(60 * second).bodies[1];
  const speed = Math.hypot(velocity.x, velocity.y);
  expect([await page.getByRole('row').last().textContent(), speed > 0]).toEqual([
    `2${speed.toFixed(1)} m/s${energyGlyphs((mass * speed ** 2) / 2)
      .join('')
      .replace(/k?J/, ' $&')}`,
    true,
  ]);
  const whole = await shown('camera');
  // In an open list, which has two columns at this size, the arrows move the focus and leave the speed alone.
  await player.button('Camera').click();
  await page.waitForFunction(() => document.activeElement.textContent === 'Auto');
  await press(player, 'ArrowDown', 'Enter');
  await page.waitForFunction((least) => window.throughline.shown().camera.pixelsPerMetre > least, whole.pixelsPerMetre);
  expect([await player.button('Camera').innerText(), await player.button('Speed').innerText()]).toEqual([
    'Follow',
    '16×',
  ]);
  const { centre } = await shown('camera');
  await page.mouse.move(200, 150);
  await page.mouse.down();
  await page.mouse.move(300, 150);
  await page.mouse.up();
  await page.waitForFunction((x) => window.throughline.shown().camera.centre.x < x - 1, centre.x);
  expect(await player.button('Camera').innerText()).toBe('Free');

  await press(player, 'Period');
  await player.button('Copy link').click();
  await page.getByText('It works only on this machine').waitFor();
  await page.reload();
  await player.button('Play').waitFor();
  await at(player, 60 * second + 1);
  player.expectNoComplaints();
});

test('a picked file downloads unchanged, a clip plays alone once it is dropped on the page, and Back is the first again', async () => {
  const player = await open('/replays');
  const [picker] = await Promise.all([player.page.waitForEvent('filechooser'), player.button('Open a file').click()]);
  // On iOS, an extension that the system doesn't know greys out every file.
  expect(await picker.element().getAttribute('accept')).toBe(null);
  await picker.setFiles({ name: 'match.tlreplay', mimeType: 'application/octet-stream', buffer: SOLVED });
  await player.page.getByRole('heading', { level: 1, name: 'Top shelf' }).waitFor();
  await press(player, 'Period', 'Home', 'ArrowRight');
  expect((await saved(player, 'Download')).equals(SOLVED)).toBe(true);
  await press(player, 'KeyI', 'ArrowRight', 'KeyO');
  const part = await saved(player, 'Export clip');
  expect(verify(new Replay(part))).toMatchObject({ verified: true, ticks: 300 });
  await press(player, 'Escape');
  await player.button('Download').waitFor();
  await drop(player, part);
  await player.page.getByRole('timer').getByText('/ 0:05.00').waitFor();
  await press(player, 'End');
  await at(player, 600);

  await player.button('Back one tick').focus();
  await press(player, 'Space');
  await at(player, 599);
  await player.page.goBack();
  await player.page.reload();
  expect((await saved(player, 'Download')).equals(SOLVED)).toBe(true);
  player.expectNoComplaints();
});

test('a replay is taken over from any moment, and its ghost is raced', async () => {
  const player = await openSolved('?t=1&player=2');
  await player.button('Take over').click();
  await player.page.getByText('Taken over at 0:01.00').waitFor();
  await player.hold('KeyA', ({ bodies }) => bodies[1].position.x < 8);
  expect((await player.scene()).shots).toBe(REPLAY.sceneAt(60).shots);
  await player.button('Watch replay').click();
  await player.button('Play').waitFor();
  await at(player, 60);

  await player.button('Race ghost').click();
  await player.page.getByText('Ghost to beat').waitFor();
  await player.page.waitForFunction(() => window.throughline.shown()?.rival?.shots > 0);
  expect((await player.scene()).shots).toBe(0);
  player.expectNoComplaints();
});

test('a file that won’t play is refused over the game, and a damaged one, or one of other rules, plays', async () => {
  const player = await open('/solo');
  const alert = (text) => player.page.getByRole('alert').getByText(text).waitFor();
  await player.playing();
  for (const [bytes, cause] of [
    [Buffer.from('a letter'), '“<i>.tlreplay” can’t be played: the file is not a Throughline replay.'],
    [Buffer.from('TLREPLAY\u0003'), 'format 3, but this version reads format 2'],
  ]) {
    await drop(player, bytes, '<i>.tlreplay');
    await alert(cause);
    await player.button('OK').click();
  }
  expect(player.page.url()).toContain('/solo');

  await drop(player, SOLVED.subarray(0, -100));
  await alert('This replay is incomplete: the file is cut short');
  await player.button('OK').click();
  await player.page.getByRole('alert').waitFor({ state: 'detached' });
  await drop(player, Buffer.concat(clip(Object.assign(new Replay(SOLVED), { rules: 0 }), 0, 90)));
  await player.page.getByRole('timer').getByText('/ 0:01.50').waitFor();
  await at(player, 90);
  await player.button('Take over').click();
  await alert('under version 0 of the rules');
  player.expectNoComplaints();

  await player.page.goto(`${player.url}/replay/${'a'.repeat(29)}`);
  await player.page.getByText('the server has no such replay').waitFor();
  await player.button('All replays').click();
  await player.button('Open a file').waitFor();
});

test('solo play is recorded in the browser up to the moment of leaving, and can be deleted', async () => {
  const player = await open('/solo?chamber=top-shelf');
  const { page } = player;
  await player.playing();
  await player.hold('KeyA', ({ bodies }) => bodies[0].position.x < 4);
  await player.until(({ tick }) => tick > 200);
  const { tick } = await player.scene();
  await page.goto(`${player.url}/replays`);
  const row = page.getByRole('region', { name: 'In this browser' }).getByRole('link');
  expect(await row.textContent()).toMatch(/Top shelf\d+:\d\dYou/);
  await row.click();
  await player.button('Pause').waitFor();
  await press(player, 'End');
  await player.until(({ bodies }) => bodies[0].position.x < 4);
  const replay = new Replay(await saved(player, 'Download'));
  expect([verify(replay).verified, replay.ticks >= tick]).toEqual([true, true]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('replay-tail');

  await player.button('All replays').click();
  await player.button('Delete Top shelf').dblclick();
  await player.button('Really delete Top shelf').click();
  await page.getByText('Every game that you play on this machine').waitFor();
  player.expectNoComplaints();
});
