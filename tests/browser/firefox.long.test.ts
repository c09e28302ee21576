import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { GOLDEN } from '../../packages/sim/src/testing/golden.ts';
import { onPath } from '../support/chromium.ts';
import { serveGoldenPage } from '../support/golden-page.ts';
import { scratchFolder } from '../support/throughline.ts';

/** Loopback is never proxied, so this sends Firefox's own start-up requests to the test's server and no further. */
const stayHome = (port) =>
  Object.entries({
    type: 1,
    http: '127.0.0.1',
    http_port: port,
    ssl: '127.0.0.1',
    ssl_port: port,
    failover_direct: false,
  })
    .map(([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`)
    .join('\n');

test('Firefox gives the golden hash', async ({ skip }) => {
  const path = process.env.FIREFOX_PATH || onPath(['firefox', 'firefox-esr']);
  skip(!path && !process.env.CI, 'there is no Firefox on PATH, and FIREFOX_PATH is not set');
  const [{ url, hash }, profile] = [await serveGoldenPage(), scratchFolder()];
  writeFileSync(join(profile, 'user.js'), stayHome(Number(new URL(url).port)));
  const firefox = spawn(path, ['--headless', '--no-remote', '--profile', profile, url], { stdio: 'ignore' });
  onTestFinished(() => (firefox.kill() ? once(firefox, 'exit') : undefined));
  expect(await hash).toBe(GOLDEN.hash);
});
