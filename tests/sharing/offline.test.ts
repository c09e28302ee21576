import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { until } from '../support/bot.ts';
import { Player } from '../support/browser.ts';
import { ROOT, scratchFolder, serve } from '../support/throughline.ts';

const VIEWPORT = { width: 800, height: 450 };

/** A copy of the product in which, as after a change, the page's script and the lazily loaded screens have new names. */
function nextBuild() {
  const root = scratchFolder();
  const filter = (path) => !/\.(br|gz)$/.test(path);
  for (const part of ['apps/cli/dist', 'apps/client/dist', 'package.json'])
    cpSync(join(ROOT, part), join(root, part), { recursive: true, filter });
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'));
  const client = join(root, 'apps/client/dist');
  const renamed = (text) => text.replace(/\b(index|pages)-[\w-]{8}(?=\.js)/g, '$&next');
  for (const name of readdirSync(client, { recursive: true }).filter((name) => /\.(js|html)$/.test(name))) {
    writeFileSync(join(client, name), renamed(readFileSync(join(client, name), 'utf8')));
    renameSync(join(client, name), join(client, renamed(name)));
  }
  return { command: [process.execPath, join(root, 'apps/cli/dist/throughline.js')] };
}

/** A server under a sub-path, and a way to stop it and to serve the next build at the same address. */
async function serveUpgradable() {
  const flags = ['--data-dir', scratchFolder(), '--base-path', '/games/portal'];
  const { url, child, ended } = await serve(['--port', '0', ...flags]);
  const stop = () => child.kill('SIGKILL') && ended;
  return { url, stop, serveNext: () => serve(['--port', new URL(url).port, ...flags], {}, nextBuild()) };
}

const isNextBuild = (page) => page.evaluate(() => document.querySelector('script').src.endsWith('next.js'));

const builds = (page) => page.evaluate(() => caches.keys());

const editorOn = (page) => page.getByRole('button', { name: /^Play-test/ });

test('with the server stopped a reload plays, and a new build arrives without reloading a game', async () => {
  const { url, stop, serveNext } = await serveUpgradable();
  const player = await Player.open(url, VIEWPORT, { serviceWorkers: 'allow' });
  const { page } = player;
  const devtools = await page.context().newCDPSession(page);
  // Only the service worker may be what keeps the files.
  const forgetHttpCache = () => devtools.send('Network.clearBrowserCache');
  await until(() =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistration('./'))?.active?.state === 'activated'),
  );
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons)
    expect((await fetch(`${url}/${src}`)).headers.get('content-type')).toBe('image/png');
  player.expectNoComplaints();

  await stop();
  await forgetHttpCache();
  const shell = await page.reload();
  expect(shell.headers()['content-security-policy']).toContain("default-src 'none'");
  await page.getByText('No connection to the server').waitFor();
  await player.button('Create room').click();
  await page.getByRole('alert').getByText('The server did not answer; check').waitFor();
  const paths = ['/api/rooms', '/api/replays', '/metrics', '/healthz', '/matchmake/'].map((path) => url + path);
  const answers = await page.evaluate((urls) => Promise.allSettled(urls.map((one) => fetch(one))), paths);
  expect(answers.map(({ status }) => status)).toEqual(paths.map(() => 'rejected'));

  player.complaints.length = 0;
  await page.goto(`${url}/lab`);
  await page.getByRole('heading', { name: /Fling lab/ }).waitFor();
  await page.goto(`${url}/solo?chamber=top-shelf`);
  await player.playing();
  const { x } = (await player.scene()).bodies[0].position;
  await page.keyboard.down('KeyD');
  await player.until(({ bodies }, x) => bodies[0].position.x > x + 1, x);
  await page.keyboard.up('KeyD');
  expect(await page.evaluate(() => document.fonts.check('1em "Outfit Variable"'))).toBe(true);
  player.expectNoComplaints();

  // Another tab gets the new build at once. The game runs on, and can still load the screens of its own.
  await serveNext();
  // A server's first answer is its slowest, and the kept page stands in for a slow one.
  await fetch(url);
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  const tab = await page.context().newPage();
  const replaced = page.evaluate(
    () => new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', done)),
  );
  await tab.goto(`${url}/lab`);
  expect(await isNextBuild(tab)).toBe(true);
  await replaced;
  await tab.close();
  await forgetHttpCache();
  await page.evaluate((path) => {
    history.pushState(null, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  }, `${url}/editor`);
  await editorOn(page).waitFor();
  expect([await page.evaluate('window.isSamePage'), (await builds(page)).length]).toEqual([true, 2]);

  await page.goBack();
  await player.playing();
  await player.button('Pause').click();
  await Promise.all([page.waitForEvent('load'), player.button('Home').click()]);
  expect(await isNextBuild(page)).toBe(true);
  await until(async () => (await builds(page)).length === 1);
  expect(await builds(page)).toEqual([expect.stringContaining('next.js')]);
  player.expectNoComplaints();
});

test('with no service worker, a page whose next screen is gone from the server reloads into it', async () => {
  const { url, stop, serveNext } = await serveUpgradable();
  const player = await Player.open(url, VIEWPORT);
  await player.button('Editor').waitFor();
  await stop();
  await serveNext();
  await Promise.all([player.page.waitForEvent('load'), player.button('Editor').click()]);
  await editorOn(player.page).waitFor();
  expect(await isNextBuild(player.page)).toBe(true);
});
