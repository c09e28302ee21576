import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TICK_RATE } from '@throughline/sim';
import { PNG } from 'pngjs';
import { describe, expect, test, vi } from 'vitest';
import { GOLDEN } from '../../packages/sim/src/testing/golden.ts';
import { seatBot, until } from '../support/bot.ts';
import { serveGoldenPage } from '../support/golden-page.ts';
import { serve } from '../support/throughline.ts';
import { openFirefox, openWebKit } from './browsers.ts';
import { Player } from './player.ts';

/** A page that stalls for a second also asks for a repair. A stall comes by chance, and a desync on every try. */
const TRIES = 12;

describe.for([
  ['Firefox', openFirefox],
  ['WebKitGTK', openWebKit],
])('%s', ([name, open]) => {
  test('gives the golden hash', async ({ skip }) => {
    const { url, hash } = await serveGoldenPage();
    await open(skip, url);
    expect(await hash).toBe(GOLDEN.hash);
  });

  test('joins a room, shoots two portals and walks through them, in step with the server', async ({ skip }) => {
    const { url } = await serve();
    const host = await seatBot(url);
    const browser = await open(skip, `${url}/r/${host.room.roomId}`);
    const player = new Player(browser);
    const onServer = () => host.replica.prediction.confirmed.bodies.find(({ id }) => id === 1);
    await player.until(() => document.querySelector('[aria-label=Controls]') && window.throughline.shown());

    await player.shoot('left', 1, 2);
    await player.shoot('right', 27, 2);
    await player.press('button[aria-label^=Ping]');

    const repairs = [];
    while (repairs.length < TRIES && repairs.at(-1) !== 0) {
      const [before, { crossings }] = [await player.repairs(), onServer()];
      const key = repairs.length % 2 === 0 ? 'd' : 'a';
      await browser.keyDown(key);
      await until(() => onServer().crossings > crossings);
      await browser.keyUp(key);
      await until(() => Math.abs(onServer().velocity.x) < 0.01);
      // By then the page has checked the walk's hashes, and its meter has been read again.
      const tick = host.replica.prediction.confirmed.tick + TICK_RATE;
      await player.until((tick) => window.throughline.shown()?.scene.tick > tick, tick);
      repairs.push((await player.repairs()) - before);
    }
    expect(repairs).toContain(0);
    await vi.waitFor(async () => expect((await player.robot(1)).position.x).toBeCloseTo(onServer().position.x, 3), {
      timeout: 30_000,
    });

    const picture = await browser.screenshot();
    if (process.env.SCREENSHOT_DIR) writeFileSync(join(process.env.SCREENSHOT_DIR, `${name}.png`), picture);
    // The dark rock beside a portal shows the lit room beyond it.
    const [{ data, width }, [x, y]] = [PNG.sync.read(picture), await player.pixelOf(28.5, 2.8)];
    expect(data[(y * width + x) * 4 + 2]).toBeGreaterThan(120);
    expect(await browser.errors()).toEqual([]);

    // An empty list means something only if an error would have been in it.
    await browser.evaluate(() => void setTimeout(() => document.querySelector('planted').click()));
    await until(async () => (await browser.errors()).length > 0);
  });
});
