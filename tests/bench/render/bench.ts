import { openModule, withProduct } from '../../support/standalone.ts';
import { median } from '../measure.ts';
import { firstLoadKb } from './first-load.ts';

const SCREEN = { width: 1280, height: 720 };

/** The game's budget, and so its worst case. */
const NODES = 256;

/**
 * A phase ends at its count of frames, or on a slow machine at its time. Script is timed with no pixels being filled:
 * a software GPU would take the same cores, and charge its work to whichever way makes the most calls.
 */
const PHASES = {
  warmUp: { count: 60, seconds: 25, fills: false },
  script: { count: 100, seconds: 35, fills: false },
  frame: { count: 15, seconds: 45, fills: true },
};

/** Frames in which the light's own pass is timed, after as many to warm up. */
const LIGHT_FRAMES = 100;

/**
 * Two pictures agree if at most `share` of their pixels differ by over `level` of 255 in some channel. That is 460 pixels:
 * room for rounding along edges, and not for a missing cube.
 */
const TOLERANCE = { level: 12, share: 0.0005 };

async function checkPictures(page) {
  const shares = await page.call('disagreement', TOLERANCE.level);
  for (const [name, share] of Object.entries(shares)) {
    if (share > TOLERANCE.share) throw new Error(`${name} differs from the mesh in ${share * 100}% of the pixels.`);
  }
  return Math.max(...Object.values(shares));
}

async function race(browser, url) {
  const page = await openModule(browser, url, 'tests/bench/render/page/race.ts', SCREEN);
  const { nodes, sprites, lamps } = await page.call('setUp', SCREEN);
  if (nodes !== NODES) throw new Error(`The space tree has ${nodes} nodes, and should have ${NODES}.`);
  const before = await checkPictures(page);
  await page.call('run', PHASES.warmUp);
  const scripts = await page.call('run', PHASES.script);
  const frames = await page.call('run', PHASES.frame);
  const after = await checkPictures(page);
  const costs = (await page.call('lightCosts', SCREEN, 2 * LIGHT_FRAMES)).slice(LIGHT_FRAMES);
  await page.close();

  const samples = { jsMs: scripts, frameMs: frames, drawCalls: frames };
  const typical = (way, figure) => median(samples[figure].map((frame) => frame[way][figure]));
  const ratio = (way, figure) => median(samples[figure].map((frame) => frame.mesh[figure] / frame[way][figure]));
  return {
    worldDrawCalls: Math.max(...frames.map(({ mesh }) => mesh.screenDrawCalls)),
    lightDrawCalls: Math.max(...frames.map(({ mesh }) => mesh.drawCalls - mesh.screenDrawCalls)),
    litRatioToUnlit: ratio('unlit', 'frameMs'),
    lightRatioToOneView: median(costs.map(({ allViews, oneView }) => allViews / oneView)),
    lightRatioToSmallLevel: median(costs.map(({ hugeLevel, smallLevel }) => hugeLevel / smallLevel)),
    jsRatioToMasks: ratio('masks', 'jsMs'),
    frameRatioToRenderTextures: ratio('renderTextures', 'frameMs'),
    meshJsMs: typical('mesh', 'jsMs'),
    meshFrameMs: typical('mesh', 'frameMs'),
    lightMs: median(costs.map(({ allViews }) => allViews)),
    ...Object.fromEntries(
      ['unlit', 'masks', 'renderTextures'].flatMap((way) => [
        [`${way}DrawCalls`, typical(way, 'drawCalls')],
        [`${way}JsMs`, typical(way, 'jsMs')],
        [`${way}FrameMs`, typical(way, 'frameMs')],
      ]),
    ),
    nodes,
    sprites,
    lamps,
    differingPixelsPercent: 100 * Math.max(before, after),
  };
}

export const benchRender = () =>
  withProduct(async (browser, url) => ({
    ...(await race(browser, url)),
    firstLoadKb: await firstLoadKb(browser, url),
  }));
