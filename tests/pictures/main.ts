// Draws docs/pictures again, from the real renderer. Time is stepped, never waited for, so every run gives the same.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { PNG } from 'pngjs';
import { GifWriter } from '../../apps/client/src/lib/gif.ts';
import { openModule, withProduct } from '../support/standalone.ts';
import { editorScreenshot, labScreenshot, soloScreenshot, workshopScreenshot } from './screenshots.ts';
import { writeSheet } from './sheet.ts';

/** Bytes. Every reader of the README loads the animation. */
const MAX_ANIMATION = 1_500_000;

/** From the last laps of the showcase's endless fall until the flyer has landed. A GIF counts in hundredths of a second. */
const FLING = { from: 318, to: 462, frameMs: 40 };

/** The animation's palette is chosen from one frame in this many. */
const SAMPLE_EVERY = 8;

/** The tick of the showcase for the still. */
const HERO_TICK = 393;

/** One level of each place, as cells of a contact sheet. */
const PLACES = [
  'strike+300',
  'jackpot+400',
  'long-way-down+300',
  'throw-shade+500',
  'air-mail+400',
  'lead-balloon+400',
  'extension-lead+300',
  'sample-cellar:observatory@17.5',
];

const bytesOf = (dataUrl) => Buffer.from(dataUrl.split(',')[1], 'base64');

/** Makes a function that calls one function of a page's module, on a screen of some size. */
const callerOf =
  (path) =>
  async (browser, url, [width, height], name, ...args) => {
    const page = await openModule(browser, url, path, { width, height });
    const result = await page.call(name, ...args);
    await page.close();
    return result;
  };

const [onSet, onSheet] = ['tests/pictures/page/set.ts', 'tests/pictures/page/sheet.ts'].map(callerOf);

const PICTURES = {
  async 'fling.gif'(browser, url) {
    const [width, height] = [720, 450];
    const shots = await onSet(browser, url, [width, height], 'filmShowcase', FLING);
    const frames = shots.map((shot) => PNG.sync.read(bytesOf(shot)).data);
    const samples = frames.filter((_, index) => index % SAMPLE_EVERY === 0);
    const writer = new GifWriter(samples, { width, height, frameMs: FLING.frameMs });
    for (const frame of frames) writer.add(frame);
    const gif = writer.finish();
    if (gif.length > MAX_ANIMATION) throw new Error(`The animation has ${gif.length} bytes, over ${MAX_ANIMATION}.`);
    return gif;
  },
  'corridor.jpg': async (browser, url) =>
    bytesOf(await onSheet(browser, url, [1280, 600], 'gallery', ['sample-corridor@17.5+40'])),
  'places.jpg': async (browser, url) => bytesOf(await onSheet(browser, url, [720, 405], 'gallery', PLACES)),
  'hero.jpg': async (browser, url) => bytesOf(await onSet(browser, url, [1280, 720], 'showcaseAt', HERO_TICK)),
  'views.png': async (browser, url) => bytesOf(await onSet(browser, url, [540, 440], 'strip')),
  'hud.jpg': soloScreenshot,
  'editor.png': editorScreenshot,
  'workshop.jpg': workshopScreenshot,
  'lab.png': labScreenshot,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sheet: { type: 'boolean' },
    out: { type: 'string', default: 'tests/pictures/dist/sheet.png' },
    size: { type: 'string', default: '960x540' },
  },
});
if (values.sheet) {
  await writeSheet(positionals.length > 0 ? positionals : [':greenhouse'], values.out, values.size);
  process.exit(0);
}

const names = positionals.length > 0 ? positionals : Object.keys(PICTURES);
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
