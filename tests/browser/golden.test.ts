import { expect, test } from 'vitest';
import { GOLDEN } from '../../packages/sim/src/testing/golden.ts';
import { launch, Player } from '../support/browser.ts';
import { serveGoldenPage } from '../support/golden-page.ts';

test('Chromium gives the golden hash', async () => {
  const [{ url, hash }, browser] = await Promise.all([serveGoldenPage(), launch()]);
  await Player.open(browser, url);
  expect(await hash).toBe(GOLDEN.hash);
});
