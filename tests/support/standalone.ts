// A browser, a server and a page's bundle, for the scripts that run without a test runner. Paths are from the
// repository's root, where npm runs them.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { findOrInstall, SOFTWARE_WEBGL, STAY_HOME } from './chromium.ts';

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
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data-dir', folder];
  const server = spawn(process.execPath, ['apps/cli/dist/throughline.js', 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let browser;
  try {
    const url = await addressOf(server);
    browser = await chromium.launch({ executablePath: findOrInstall(), args: [...SOFTWARE_WEBGL, ...STAY_HOME] });
    return await work(browser, url);
  } finally {
    server.kill('SIGKILL');
    await browser?.close();
    rmSync(folder, { recursive: true });
  }
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/running at (\S+)/)?.[1];
    if (address) return address;
  }
  throw new Error('The server ended before it said where it was.');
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
