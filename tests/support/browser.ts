import { CHAMBERS } from '@throughline/campaign';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { expect, inject, onTestFinished } from 'vitest';
import { SOFTWARE_WEBGL, STAY_HOME } from './chromium.ts';

/** Small, because every pixel is drawn in software. */
const VIEWPORT = { width: 960, height: 540 };

/** Most tests play Top shelf, so a page starts with everything before it solved. */
const BEFORE_TOP_SHELF = CHAMBERS.slice(
  0,
  CHAMBERS.findIndex(({ id }) => id === 'top-shelf'),
);

/** Runs in the page. */
function startWithSolved(ids) {
  const bests = Object.fromEntries(ids.map((id) => [id, { ticks: 3600, portals: 9 }]));
  if (origin !== 'null' && ids.length > 0)
    localStorage['throughline.progress'] ??= JSON.stringify({ format: 1, bests });
}

/** Runs in the page. Music takes processor time that most tests have no use for. */
function startWithoutMusic() {
  if (origin !== 'null') localStorage['throughline.settings'] ??= '{"format":1,"volumes":{"music":0}}';
}

/** Runs in the page. Software WebGL is nine tenths of what a frame costs, and most tests read the scene, not the pixels. */
function drawLess() {
  const calls = window.WebGL2RenderingContext?.prototype ?? {};
  for (const name of ['clear', 'drawArrays', 'drawElements']) {
    const real = calls[name];
    calls[name] = function (...args) {
      if (window.wantsPixels) real.apply(this, args);
    };
  }
  const [nextFrame, later, waiting] = [requestAnimationFrame, setTimeout, new Map()];
  let [lastId, isAsked] = [0, false];
  const runFrame = (now) => {
    isAsked = false;
    for (const [id, run] of [...waiting]) if (waiting.delete(id)) run(now);
  };
  window.requestAnimationFrame = (run) => {
    // Milliseconds, for about 20 frames a second.
    if (!isAsked) later(() => nextFrame(runFrame), 35);
    isAsked = true;
    waiting.set(++lastId, run);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
}

/** With no real GPU, Chromium's own software path paints a page far more cheaply than an emulated one. */
const PAGE_ON_CPU = ['--disable-gpu-compositing', '--disable-gpu-rasterization', '--disable-accelerated-2d-canvas'];

const UNUSED_FEATURES = [
  // Even headless, each context's window loads Chromium's own address bar as web pages, for a second of processor time.
  'InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's. These of its entries keep the browser off the network, and its pages predictable.
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,ThirdPartyStoragePartitioning',
  'AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose',
];

const launchWith = (flags) =>
  chromium.launch({
    executablePath: inject('chromium'),
    args: [...flags, ...PAGE_ON_CPU, ...STAY_HOME, `--disable-features=${UNUSED_FEATURES.join()}`],
  });

/** One for each test process, which takes it along when it ends. */
let sharedBrowser;

/**
 * A context, with storage of its own, that lasts for one test. Only other flags need a browser of their own. It has no
 * service worker unless asked, since that downloads the whole game.
 */
export async function newContext({ flags, ...options } = {}) {
  if (!flags) sharedBrowser ??= launchWith(SOFTWARE_WEBGL);
  const browser = await (flags ? launchWith(flags) : sharedBrowser);
  const context = await browser.newContext({ serviceWorkers: 'block', ...options });
  onTestFinished(() => (flags ? browser : context).close());
  return context;
}

/** A page, driven by real key and mouse events. It waits on what the page has drawn, never on time. */
export class Player {
  complaints = [];

  /**
   * `prepare` runs in each page before the game does, and WebGL draws nothing unless `hasPixels`. The other options are
   * `newContext`'s.
   */
  static async open(url, viewport = VIEWPORT, { prepare, hasPixels, solved = BEFORE_TOP_SHELF, ...options } = {}) {
    const player = new Player();
    const context = await newContext({ viewport, ...options });
    const page = await context.newPage();
    // Only a stuck test should time out, and that is the test's own limit.
    page.setDefaultTimeout(0);
    page.on('pageerror', (error) => player.complaints.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && player.complaints.push(message.text()));
    player.page = page;
    // A violation that a library catches would otherwise pass in silence.
    await page.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective, event.blockedURI)),
    );
    await page.addInitScript(
      startWithSolved,
      solved.map(({ id }) => id),
    );
    await page.addInitScript(startWithoutMusic);
    if (prepare) await page.addInitScript(prepare);
    if (!hasPixels) await page.addInitScript(drawLess);
    await page.goto(url);
    return player;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async playing() {
    await this.page.getByRole('region', { name: 'Controls' }).waitFor();
    await this.frames(1);
    await this.shown('camera');
  }

  players() {
    return this.page.getByRole('list', { name: 'Players' }).getByRole('listitem').allTextContents();
  }

  /** Waits for a chamber to be named and drawn. */
  async inChamber({ level }) {
    await this.page.getByRole('heading', { level: 1, name: level.file.name }).waitFor();
    await this.frames(1);
    await this.shown('camera');
  }

  /** What is saved of a chamber, if anything. */
  best(id) {
    return this.page.evaluate((id) => JSON.parse(localStorage['throughline.progress'] ?? '{}').bests?.[id], id);
  }

  /** One part of the last frame. There is none until the level's place has loaded. */
  async shown(part) {
    const read = (part) => window.throughline?.shown()?.[part];
    return (await this.page.evaluate(read, part)) ?? (await this.page.waitForFunction(read, part)).jsonValue();
  }

  scene() {
    return this.shown('scene');
  }

  /** `holds` runs in the page, on the scene of each frame and on `argument`. */
  async until(holds, argument = null) {
    // Given a string, Playwright would `eval` it on each frame, which the page's policy forbids.
    const check = new Function(
      'argument',
      `const shown = window.throughline?.shown(); return shown && (${holds})(shown.scene, argument)`,
    );
    await this.page.waitForFunction(check, argument);
  }

  async ticks(count) {
    await this.until((scene, tick) => scene.tick > tick, (await this.scene()).tick + count);
  }

  /** Waits for the robot in a seat to come to rest. */
  stopped(seat) {
    return this.until(({ bodies }, seat) => Math.abs(bodies[seat].velocity.x) < 0.01, seat);
  }

  /** The name of what has the focus. */
  focused() {
    return this.page.evaluate(() => {
      const { ariaLabel, labels, textContent } = document.activeElement;
      return ariaLabel ?? labels?.[0]?.textContent ?? textContent;
    });
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Holds a key down until something holds. */
  async hold(key, holds) {
    await this.page.keyboard.down(key);
    await this.until(holds);
    await this.page.keyboard.up(key);
    // A robot carries a held direction through a portal, so it must see the key go up before it goes down again.
    await this.ticks(2);
  }

  /** Waits for the camera to stop, so that a point of the level stays where it is on the page. */
  async cameraRests() {
    const centre = async () => (await this.shown('camera')).centre;
    for (let last = null, now = await centre(); !last || Math.hypot(now.x - last.x, now.y - last.y) > 0.005; ) {
      await this.ticks(6);
      [last, now] = [now, await centre()];
    }
  }

  /** Where a point of the level is on the page. */
  async pixelOf(x, y) {
    const { left, right, top, bottom } = (await this.shown('camera')).box;
    const { width, height } = this.page.viewportSize();
    return [((x - left) / (right - left)) * width, ((top - y) / (top - bottom)) * height];
  }

  /** The red, green and blue on the screen at a point of the level. The page draws only while this looks. */
  async colourAt(x, y) {
    const [left, top] = (await this.pixelOf(x, y)).map(Math.round);
    await this.page.evaluate('window.wantsPixels = true');
    await this.frames(2);
    const picture = await this.page.screenshot({ clip: { x: left, y: top, width: 1, height: 1 } });
    await this.page.evaluate('window.wantsPixels = false');
    return [...PNG.sync.read(picture).data.subarray(0, 3)];
  }

  async aim(x, y) {
    await this.page.mouse.move(...(await this.pixelOf(x, y)));
  }

  /** Clicks on a point of the level, and waits for a portal of the player's to open there. */
  async shoot(button, x, y) {
    await this.page.mouse.click(...(await this.pixelOf(x, y)), { button });
    await this.until(({ portals }, [x, y]) => portals.some(({ at }) => Math.hypot(at.x - x, at.y - y) < 1), [x, y]);
  }

  expectNoComplaints() {
    expect(this.complaints).toEqual([]);
  }
}
