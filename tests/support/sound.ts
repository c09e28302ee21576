import { join } from 'node:path';
import { build } from 'vite';
import { newContext } from './browser.ts';
import { ROOT } from './throughline.ts';

/** A blank page in which one of the sound's offline renderers is `window.sound`. The options are `newContext`'s. */
export async function openRenderer(file, options) {
  const entry = join(ROOT, 'apps/client/src/engine/soundscape/testing', file);
  const lib = { entry, formats: ['iife'], name: 'sound' };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  const page = await (await newContext(options)).newPage();
  await page.addScriptTag({ content: output[0].code });
  return page;
}
