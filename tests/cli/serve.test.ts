import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { refusal, scratchFolder, serve, serveWith } from '../support/throughline.ts';

async function takenPort() {
  const holder = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void holder.close());
  await once(holder, 'listening');
  return String(holder.address().port);
}

test.each(['SIGTERM', 'SIGINT', 'SIGHUP'])('it serves the game until %s, and then ends cleanly', async (signal) => {
  const dataDir = join(scratchFolder(), 'data');
  const { url, child, ended } = await serve(['--port', '0', '--data-dir', dataDir]);
  expect((await fetch(new URL('/healthz', url))).status).toBe(200);
  expect(await (await fetch(url)).text()).toMatch(/<!doctype html>/i);
  child.kill(signal);
  const { code, stdout, stderr } = await ended;
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toContain('Only this machine can connect');
  expect(stdout).toContain('npm start -- --host 0.0.0.0');
  expect(existsSync(join(dataDir, 'community.db'))).toBe(true);
});

test('a flag overrides its variable, and an empty variable counts as unset', async () => {
  const { url, child, ended } = await serve(['--port', '0'], { PORT: await takenPort(), HOST: '', DATA_DIR: '' });
  expect((await fetch(new URL('/healthz', url))).status).toBe(200);
  child.kill();
  expect((await ended).stdout).toContain('Only this machine can connect');
});

test('it outlives the reader of its output', async () => {
  const { url, child, ended } = await serve(['--port', '0']);
  child.stdout.destroy();
  expect((await fetch(new URL('/healthz', url))).status).toBe(200);
  child.kill();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  [['--public-address', 'a.test/p1'], 'warning: --public-address does nothing without --redis.\n'],
  [['--trust-proxy', 'loopback'], ''],
])('serve %j starts, and warns %j', async (flags, warning) => {
  const { child, ended } = await serveWith(...flags);
  child.kill();
  expect(await ended).toMatchObject({ code: 0, stderr: warning });
});

test('a port in use is named, whether it came from the flag or the variable', async () => {
  const port = await takenPort();
  const inUse = new RegExp(`${port}.* in use`);
  expect(await refusal(['serve', '--port', port])).toMatch(inUse);
  expect(await refusal(['serve'], { PORT: port })).toMatch(inUse);
});

test.each([
  [['--port', '70000'], {}, '--port must be a whole number from 0 to 65535, but is 70000.'],
  [['--port', '80.5'], {}, '--port must be a whole number from 0 to 65535, but is 80.5.'],
  [['--port', 'abc'], {}, '--port must be a whole number from 0 to 65535, but is "abc".'],
  [[], { PORT: '-1' }, 'PORT must be a whole number from 0 to 65535, but is -1.'],
  [[], { REJOIN_SECONDS: 'soon' }, 'REJOIN_SECONDS must be a whole number from 0 to 3600, but is "soon".'],
  [[], { REPLAY_MB: '-1' }, 'REPLAY_MB must be a whole number from 0 to 1000000, but is -1.'],
  [['--port', '0', '--data-dir', ''], {}, '--data-dir is empty; give it a value or leave it out.'],
  [
    ['--data-dir', 'package.json'],
    {},
    '--data-dir must be a folder to write in, but "package.json" can’t be used: it is a file.',
  ],
  [[], { BASE_PATH: '/a"b' }, 'BASE_PATH must be a path such as /games/throughline, but is "/a\\"b".'],
  [[], { METRICS: 'maybe' }, 'METRICS must be on or off, but is "maybe".'],
  [[], { REDIS_URL: 'http://:secret@localhost' }, 'REDIS_URL must be a URL such as redis://127.0.0.1:6379.'],
  [['--max-rooms', '0'], {}, '--max-rooms must be a whole number from 1 to 1000000, but is 0.'],
  [
    ['--trust-proxy', 'loopback,::/0'],
    {},
    '--trust-proxy must list addresses, subnets, loopback or uniquelocal, but has "::/0".',
  ],
  [
    ['--public-address', 'https://a.test'],
    {},
    '--public-address must be an address with no scheme, such as example.org/p1, but is "https://a.test".',
  ],
])('serve %j with %j is refused', async (flags, env, message) => {
  expect(await refusal(['serve', ...flags], env)).toBe(message);
});
