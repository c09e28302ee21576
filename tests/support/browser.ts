import { CHAMBERS } from '@throughline/campaign';
import { chromium } from 'playwright-core';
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

/** Runs in the page. Software WebGL is nine tenths of what a frame costs, and most tests read the scene, not the pixels. */
function drawLess() {
  for (const call of ['clear', 'drawArrays', 'drawElements']) {
    if (window.WebGL2RenderingContext) WebGL2RenderingContext.prototype[call] = () => {};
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

const launchWith = (flags) => chromium.launch({ executablePath: inject('chromium'), args: [...flags, ...STAY_HOME] });

/** One for each test process, which takes it along when it ends. */
let sharedBrowser;

/** A context, with storage of its own, that lasts for one test. Only other flags need a browser of their own. */
export async function newContext({ flags, ...options } = {}) {
  if (!flags) sharedBrowser ??= launchWith([...SOFTWARE_WEBGL, ...PAGE_ON_CPU]);
  const browser = await (flags ? launchWith(flags) : sharedBrowser);
  const context = await browser.newContext(options);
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
    if (prepare) await page.addInitScript(prepare);
    if (!hasPixels) await page.addInitScript(drawLess);
    await page.goto(url);
    return player;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  playing() {
    return this.page.getByRole('region', { name: 'Controls' }).waitFor();
  }

  players() {
    return this.page.getByRole('list', { name: 'Players' }).getByRole('listitem').allTextContents();
  }

  /** Waits for the HUD to name a chamber. */
  inChamber({ level }) {
    return this.page.getByRole('heading', { level: 1, name: level.file.name }).waitFor();
  }

  /** What is saved of a chamber, if anything. */
  best(id) {
    return this.page.evaluate((id) => JSON.parse(localStorage['throughline.progress'] ?? '{}').bests?.[id], id);
  }

  scene() {
    return this.page.evaluate(() => window.throughline.shown().scene);
  }

  /** `holds` runs in the page, on the scene of each frame and on `argument`. */
  async until(holds, argument = null) {
    // Given a string, Playwright would `eval` it on each frame, which the page's policy forbids.
    const check = new Function('argument', `return (${holds})(window.throughline.shown().scene, argument)`);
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

  /** Where a point of the level is on the page. */
  async pixelOf(x, y) {
    const { left, right, top, bottom } = await this.page.evaluate(() => window.throughline.shown().camera.box);
    const { width, height } = this.page.viewportSize();
    return [((x - left) / (right - left)) * width, ((top - y) / (top - bottom)) * height];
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
