import { expect, test } from 'vitest';
import { Player } from '../support/browser.ts';
import { sharedServer } from '../support/throughline.ts';

test.each([1, 1.25, 2])(
  'at a pixel ratio of %d the canvas is sharp and a shot is exact, also after a resize',
  async (ratio) => {
    const url = sharedServer();
    const player = await Player.open(`${url}/solo`, { width: 800, height: 480 }, { deviceScaleFactor: ratio });
    await player.playing();
    for (const [button, x, viewport] of [
      ['left', 9.3],
      ['right', 17.6, { width: 872, height: 500 }],
    ]) {
      if (viewport) await player.page.setViewportSize(viewport);
      const { width, height } = player.page.viewportSize();
      await player.page.waitForFunction(
        ([across, up]) =>
          document.getElementById('world').width === across && document.getElementById('world').height === up,
        [width * ratio, height * ratio],
      );
      const { toScreen } = await player.page.evaluate(() => window.throughline.shown().camera);
      expect(Object.values(toScreen).every(Number.isInteger)).toBe(true);
      await player.shoot(button, x, 8);
      // Mouse events come in whole pixels of the page.
      expect(Math.abs((await player.scene()).portals.at(-1).at.x - x)).toBeLessThan((2 * ratio) / toScreen.a);
    }
    player.expectNoComplaints();
  },
);
