import { Player } from './browser.ts';
import { bundlePage } from './standalone.ts';

let bundle = null;

/** A page with the game's stage and nothing else. See pages/studio.ts for what it can do. */
export async function openStudio() {
  bundle ??= bundlePage('tests/browser/pages/studio.ts');
  const { page, complaints } = await Player.open('about:blank', { width: 1280, height: 720 }, { hasPixels: true });
  await page.addScriptTag({ type: 'module', content: await bundle });
  await page.waitForFunction(() => window.studio);
  const call =
    (name) =>
    (...args) =>
      page.evaluate(([name, args]) => window.studio[name](...args), [name, args]);
  return {
    page,
    complaints,
    load: call('load'),
    settle: call('settle'),
    shoot: call('shoot'),
    colourAt: call('colourAt'),
    thumbnailAt: call('thumbnailAt'),
    /** Where two shots differ, as points of the level, and the share of the screen that they are. */
    async changes(first, second, least = 12) {
      const { pixels, width, height } = await call('changes')(first, second, least);
      const { box, pixelsPerMetre } = await page.evaluate(() => window.studio.stage.shown.camera);
      const points = (pixels === '' ? [] : pixels.split(',')).map((index) => ({
        x: box.left + ((index % width) + 0.5) / pixelsPerMetre,
        y: box.bottom + (Math.floor(index / width) + 0.5) / pixelsPerMetre,
      }));
      return { points, share: points.length / (width * height), pixel: 1 / pixelsPerMetre };
    },
  };
}
