// A browser, a server and a page's bundle, for the scripts that run without a test runner. Paths are from the
// repository's root, where npm runs them.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { findOrInstall, SOFTWARE_WEBGL, STAY_HOME } from './chromium.ts';
import { startServer } from './server-process.ts';

/** A module and all that it imports, as the text of one script. */
export async function bundlePage(path) {
  const lib = { entry: resolve(path), formats: ['es'] };
  const options = { lib, write: false, rolldownOptions: { output: { codeSplitting: false } } };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: options });
  return output[0].code;
}

/** Builds the product, and runs `work` with a browser and the address of a server. Both end when it does. */
export async function withProduct(work) {
  const [code] = await once(spawn(process.execPath, ['scripts/turbo.js', 'build'], { stdio: 'ignore' }), 'close');
  if (code !== 0) throw new Error('The product does not build. Run `npm run build` to see why.');
  const { url, stop } = await startServer();
  try {
    return await withBrowser((browser) => work(browser, url));
  } finally {
    await stop();
  }
}

/** Runs `work` with a browser, which ends when it does. */
export async function withBrowser(work) {
  const browser = await chromium.launch({ executablePath: findOrInstall(), args: [...SOFTWARE_WEBGL, ...STAY_HOME] });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** An empty page that runs one module. It is isolated from other origins, which gives it a finer clock. */
export async function openModule(browser, url, path, viewport) {
  const page = await browser.newPage({ viewport });
  const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', headers, body: '<!doctype html>' }));
  await page.goto(url);
  const exported = await page.evaluateHandle(
    (code) => import(URL.createObjectURL(new Blob([code], { type: 'text/javascript' }))),
    await bundlePage(path),
  );
  return {
    call: (name, ...args) => exported.evaluate((module, [name, args]) => module[name](...args), [name, args]),
    close: () => page.close(),
  };
}
