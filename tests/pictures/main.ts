// Draws docs/pictures again, from the real renderer. Time is stepped, never waited for, so every run gives the same.

import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { openModule, withProduct } from '../support/standalone.ts';
import { encodeGif } from './gif.ts';
import { editorScreenshot, labScreenshot, soloScreenshot } from './screenshots.ts';

/** Bytes. The animation is the first thing that a reader of the README loads. */
const MAX_ANIMATION = 1_500_000;

/** From the last laps of the showcase's endless fall until the flyer has landed. A GIF counts in hundredths of a second. */
const FLING = { from: 270, to: 460, frameMs: 30 };

/** The tick of the showcase for the still. */
const HERO_TICK = 385;

const bytesOf = (dataUrl) => Buffer.from(dataUrl.split(',')[1], 'base64');

/** Calls one function of the set, on a screen of this size. */
async function onSet(browser, url, [width, height], name, ...args) {
  const set = await openModule(browser, url, 'tests/pictures/page/set.ts', { width, height });
  const result = await set.call(name, ...args);
  await set.close();
  return result;
}

const PICTURES = {
  async 'fling.gif'(browser, url) {
    const frames = await onSet(browser, url, [960, 580], 'filmShowcase', FLING);
    const gif = encodeGif(
      frames.map((frame) => PNG.sync.read(bytesOf(frame))),
      FLING.frameMs,
    );
    if (gif.length > MAX_ANIMATION) throw new Error(`The animation has ${gif.length} bytes, over ${MAX_ANIMATION}.`);
    return gif;
  },
  'hero.png': async (browser, url) => bytesOf(await onSet(browser, url, [1280, 720], 'showcaseAt', HERO_TICK)),
  'views.png': async (browser, url) => bytesOf(await onSet(browser, url, [540, 440], 'strip')),
  'hud.png': soloScreenshot,
  'editor.png': editorScreenshot,
  'lab.png': labScreenshot,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
if (!names.every((name) => Object.hasOwn(PICTURES, name))) {
  console.error(`Name no picture, or some of these: ${Object.keys(PICTURES).join(', ')}.`);
  process.exit(1);
}

await withProduct(async (browser, url) => {
  for (const name of names) {
    const bytes = await PICTURES[name](browser, url);
    writeFileSync(`docs/pictures/${name}`, bytes);
    console.log(`docs/pictures/${name}: ${Math.round(bytes.length / 1000)} kB`);
  }
});
