import { expect, test } from 'vitest';
import { GOLDEN } from '../../packages/sim/src/testing/golden.ts';
import { Player } from '../support/browser.ts';
import { serveGoldenPage } from '../support/golden-page.ts';

test('Chromium gives the golden hash', async () => {
  const { url, hash } = await serveGoldenPage();
  await Player.open(url);
  expect(await hash).toBe(GOLDEN.hash);
});
