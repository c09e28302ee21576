// Firefox and WebKitGTK behind one small interface, since no one client drives Debian's builds of both.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { launch } from 'puppeteer-core';
import { Builder, Button } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../support/throughline.ts';
import { installedProgram } from './programs.ts';

/** Small, because every pixel is drawn in software. */
const VIEWPORT = { width: 800, height: 450 };

/** Debian's packages for WebGL in software, which the browsers only load when it is asked for. */
const OPENGL = ['libgl1-mesa-dri', 'libgl1', 'libegl1', 'libgles2'];

/** Starts a program that lasts for one test. */
function startProgram(path, args, env = {}) {
  const child = spawn(path, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => (child.kill() ? once(child, 'exit') : undefined));
  child.stdout.setEncoding('utf8');
  return child;
}

/** The environment for a browser: a virtual display, which both need for WebGL, and a home folder of its own. */
async function desktop(skip) {
  const path = installedProgram(skip, ['Xvfb'], ['xvfb']);
  const xvfb = startProgram(path, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x800x24']);
  const [number] = await once(xvfb.stdout, 'data');
  return { DISPLAY: `:${number.trim()}`, GDK_BACKEND: 'x11', MOZ_ENABLE_WAYLAND: '0', HOME: scratchFolder() };
}

/** Loopback is never proxied, so this sends Firefox's own start-up requests to a port that hangs up, and no further. */
async function stayHome() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const [host, { port }] = ['127.0.0.1', server.address()];
  const proxy = { type: 1, http: host, http_port: port, ssl: host, ssl_port: port, failover_direct: false };
  return Object.fromEntries(Object.entries(proxy).map(([name, value]) => [`network.proxy.${name}`, value]));
}

/** An ordinary Firefox, driven over WebDriver BiDi. */
export async function openFirefox(skip, url) {
  const browser = await launch({
    browser: 'firefox',
    timeout: 0,
    defaultViewport: VIEWPORT,
    executablePath:
      process.env.FIREFOX_PATH || installedProgram(skip, ['firefox', 'firefox-esr'], ['firefox-esr', ...OPENGL]),
    headless: false,
    env: { ...process.env, ...(await desktop(skip)) },
    // Firefox won't use a software WebGL unless it is told to.
    extraPrefsFirefox: { ...(await stayHome()), 'webgl.force-enabled': true },
  });
  onTestFinished(() => browser.close());
  const [page, errors] = [await browser.newPage(), []];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url, { timeout: 0 });
  return {
    errors: () => errors,
    evaluate: (script, argument) => page.evaluate(script, argument),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    click: (x, y, button) => page.mouse.click(x, y, { button }),
    screenshot: () => page.screenshot().then(Buffer.from),
  };
}

/** Runs in the page once it has loaded, since WebDriver can neither report errors nor run a script any sooner. */
function recordErrors() {
  window.errors = [];
  console.error = (...parts) => window.errors.push(parts.join(' '));
  addEventListener('error', ({ message }) => console.error(message));
  addEventListener('unhandledrejection', ({ reason }) => console.error(reason));
  addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective, event.blockedURI));
}

/** WebKitGTK's own small browser, driven over WebDriver. */
export async function openWebKit(skip, url) {
  const path = installedProgram(skip, ['WebKitWebDriver'], ['webkit2gtk-driver', ...OPENGL]);
  const [env, port] = [await desktop(skip), await findFreePort('127.0.0.1')];
  startProgram(path, ['--host=127.0.0.1', `--port=${port}`], env).stdout.resume();
  const args = ['--automation'];
  const address = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${address}/status`), { timeout: 2 ** 30 });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities({ browserName: 'MiniBrowser', 'webkitgtk:browserOptions': { args } })
    .build();
  onTestFinished(() => driver.quit());
  await driver.get(url);
  await driver.executeScript(recordErrors);
  return {
    errors: () => driver.executeScript(() => window.errors),
    evaluate: (script, argument) => driver.executeScript(script, argument),
    keyDown: (key) => driver.actions().keyDown(key).perform(),
    keyUp: (key) => driver.actions().keyUp(key).perform(),
    click(x, y, name) {
      const button = Button[name.toUpperCase()];
      return driver.actions().move({ x, y, duration: 0 }).press(button).release(button).perform();
    },
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
  };
}
