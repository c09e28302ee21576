import { vi } from 'vitest';

/** Plays the game's page with real key and mouse events, in a browser from `browsers.ts`. */
export class Player {
  constructor(private readonly browser) {}

  /** Runs `script` in the page until it gives something. */
  until(script, argument = null) {
    const ask = new Function('argument', `return Boolean((${script})(argument))`);
    return vi.waitUntil(() => this.browser.evaluate(ask, argument), { timeout: 2 ** 30, interval: 100 });
  }

  async press(selector) {
    await this.until((selector) => document.querySelector(selector), selector);
    const middle = await this.browser.evaluate((selector) => {
      const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
      return [x + width / 2, y + height / 2].map(Math.round);
    }, selector);
    await this.browser.click(...middle, 'left');
  }

  /** Where a point of the level is on the page. */
  pixelOf(x, y) {
    return this.browser.evaluate(
      ([x, y]) => {
        const { left, right, top, bottom } = window.throughline.shown().camera.box;
        return [((x - left) / (right - left)) * innerWidth, ((top - y) / (top - bottom)) * innerHeight].map(Math.round);
      },
      [x, y],
    );
  }

  /** Clicks on a point of the level, and waits for a portal to open there. */
  async shoot(button, x, y) {
    await this.browser.click(...(await this.pixelOf(x, y)), button);
    await this.until(
      ([x, y]) => window.throughline.shown().scene.portals.some(({ at }) => Math.hypot(at.x - x, at.y - y) < 1),
      [x, y],
    );
  }

  /** The body of the robot in a seat, as it was last drawn. */
  robot(seat) {
    return this.browser.evaluate((seat) => window.throughline.shown().scene.bodies.find(({ id }) => id === seat), seat);
  }

  /** How often the page has asked the server for a full state. The connection's figures must be open. */
  async repairs() {
    await this.until(() => document.querySelector('[aria-label=Connection]'));
    const text = await this.browser.evaluate(() => document.querySelector('[aria-label=Connection]').textContent);
    return Number(text.match(/Repairs(\d+)/)[1]);
  }
}
