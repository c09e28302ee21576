import { join } from 'node:path';
import { test } from 'vitest';
import { ROOT, scratchFolder } from '../support/throughline.ts';
import { expectPlayableFrom, npm } from './installed.ts';

test('installed from its tarball, it serves a playable game', async () => {
  const folder = scratchFolder();
  // It has been built already, and other tests are using that build.
  await expectPlayableFrom(join(folder, await npm(ROOT, 'pack', '--ignore-scripts', '--pack-destination', folder)));
});
