// Whole pages of the built product.

import { Builder } from '../support/builder.ts';

/** Milliseconds on the page's own clock for a shot to land and its portal to open. */
const SHOT_MS = 450;

/** Runs in the page. Drawing to the screen in software takes a second a frame, and only the last frame is wanted. */
function drawOnRequest() {
  const calls = WebGL2RenderingContext.prototype;
  const { drawElements } = calls;
  calls.drawElements = function (...args) {
    if (window.wantsPixels || this.getParameter(this.FRAMEBUFFER_BINDING)) drawElements.apply(this, args);
  };
  localStorage['throughline.settings'] = '{"format":1,"quality":"high","volumes":{"music":0}}';
}

/** The first chamber, played with real keys and clicks on a clock that moves only when it is told to. */
export async function soloScreenshot(browser, url) {
  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ viewport });
  await page.addInitScript(drawOnRequest);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`${url}/solo?chamber=top-shelf`);
  // Playwright's own waiting needs the page's clock.
  while (!(await page.evaluate(() => window.throughline?.shown()))) await page.clock.runFor(16);
  await page.clock.runFor(100);

  const aim = async (x, y) => {
    const { left, right, top, bottom } = await page.evaluate(() => window.throughline.shown().camera.box);
    await page.mouse.move(
      ((x - left) / (right - left)) * viewport.width,
      ((top - y) / (top - bottom)) * viewport.height,
    );
  };
  const hold = async (key, ms) => {
    await page.keyboard.down(key);
    await page.clock.runFor(ms);
    await page.keyboard.up(key);
  };
  const shoot = async (key, x, y) => {
    await aim(x, y);
    await hold(key, SHOT_MS);
  };
  await shoot('Digit1', 1, 4);
  await shoot('Digit2', 27, 4);
  await hold('KeyA', 600);
  await hold('KeyQ', 50);
  await hold('KeyD', 800);
  await shoot('Digit1', 27, 11.3);
  await shoot('Digit2', 17.5, 1);
  await aim(14, 8);
  await hold('Space', 230);
  await page.evaluate('window.wantsPixels = true');
  await page.clock.runFor(20);
  const picture = await page.screenshot({ animations: 'disabled', type: 'jpeg', quality: 92 });
  await page.close();
  return picture;
}

/** With reduced motion, the lab shows the end of the run at once. */
export async function labScreenshot(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' });
  await page.goto(`${url}/lab?drag=on`);
  await page.locator('table[aria-busy=false]').waitFor();
  await page.waitForFunction(() => window.throughline?.shown()?.scene.bodies[0].crossings === 1);
  const picture = await page.screenshot({ animations: 'disabled' });
  await page.close();
  return picture;
}

/** A chamber that is built on the spot, with its launcher selected. */
export async function editorScreenshot(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 810 } });
  page.setDefaultTimeout(0);
  await page.goto(`${url}/editor`);
  const builder = new Builder(page);
  await builder.type('Name', 'Over the top');
  await builder.use('Air', [12.5, 2.5], [16.5, 3.5]);
  await builder.use('Metal', [20.5, 7.5], [20.5, 12.5]);
  await builder.use('Acid', [14, 2.6]);
  await builder.use('Door', [20.5, 5.5]);
  await builder.use('Plate', [18.5, 4.2]);
  await builder.use('Wire', [18.5, 4.2], [20.5, 5.5]);
  await builder.use('Cube', [8, 4.5]);
  await builder.use('Pair', [3.2, 10]);
  await builder.use('Launcher', [10.5, 4.2]);
  await builder.type('Velocity 1', '4.5');
  await page.mouse.move(0, 0);
  await builder.pixelOf([0, 0]);
  const picture = await page.screenshot({ animations: 'disabled' });
  await page.close();
  return picture;
}

/** A new server's workshop, once the scenery and the pictures in view have been drawn. */
export async function workshopScreenshot(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(0);
  await page.goto(`${url}/workshop`);
  await page.waitForFunction(() => {
    const isDrawn = (canvas) => canvas.getContext('2d').getImageData(0, 0, 1, 1).data[3] > 0;
    // The scenery, and each of the starter pack's six levels on its own card and on the pack's.
    return [...document.querySelectorAll('main canvas')].filter(isDrawn).length === 13;
  });
  const picture = await page.screenshot({ animations: 'disabled', type: 'jpeg', quality: 85 });
  await page.close();
  return picture;
}
