import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CloseCode } from '@colyseus/sdk';
import { MESSAGE } from '@throughline/netcode';
import { IDLE, MOVE_STEPS } from '@throughline/sim';
import { expect, test } from 'vitest';
import { logged, seatBot, until, watchBot } from '../support/bot.ts';
import { matchmake, metric } from '../support/hosting.ts';
import { json, ROOT, scratchFolder, serve, serveWith } from '../support/throughline.ts';

/** A server in which `code` has run first, with Colyseus's `Room` in scope. */
function serveBroken(code, ...flags) {
  const file = join(scratchFolder(), 'break.mjs');
  const core = pathToFileURL(join(ROOT, 'node_modules/@colyseus/core/build/index.mjs'));
  writeFileSync(file, `import { Room } from '${core}';\n${code}`);
  return serve(['--port', '0', ...flags], { NODE_OPTIONS: `--import ${pathToFileURL(file)}` });
}

test('assets are compressed and kept for good, the page is checked each time, and metrics are off', async () => {
  const { url } = await serveWith('--base-path', '/games/portal/');
  expect(url).toMatch(/\d\/games\/portal$/);
  const page = await fetch(`${url}/r/BCDFGH`);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect(page.headers.get('keep-alive')).toBe('timeout=65');
  const [, script] = /<script[^>]* src="(\/games\/portal\/assets\/.*?)"/.exec(await page.text());
  const { headers } = await fetch(new URL(script, url), { headers: { 'accept-encoding': 'br' } });
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-encoding': 'br',
    // Only what was compressed beforehand has a length.
    'content-length': expect.any(String),
    'content-type': expect.stringContaining('javascript'),
    'cache-control': 'public, max-age=31536000, immutable',
    'x-content-type-options': 'nosniff',
  });
  // As from a proxy that takes the sub-path off.
  expect((await fetch(new URL('/healthz', url))).status).toBe(200);
  expect((await fetch(`${url}/metrics`)).status).toBe(404);
});

test('metrics count rooms, clients, watchers, ticks, inputs, repairs and bytes, and outlast a connection', async () => {
  const server = await serveWith('--metrics');
  const host = await seatBot(server.url);
  const guest = await seatBot(server.url, host.room.roomId);
  guest.replica.receive(Uint8Array.of(0xc1), performance.now());
  await until(async () => (await metric(server, 'repairs_total')) > 0);
  const watcher = await watchBot(server.url, host.room.roomId);
  const counts = () => Promise.all(['rooms', 'clients', 'watchers'].map((name) => metric(server, name)));
  expect(await counts()).toEqual([1, 3, 1]);
  await Promise.all([host, guest, watcher].map(({ room }) => room.leave()));
  expect(await counts()).toEqual([1, 0, 0]);
  await until(() => logged(server, 'Connection closed').length === 2);
  const closed = logged(server, 'Connection closed');
  for (const [name, field] of Object.entries({ inputs: 'inputs', late_inputs: 'lateInputs', repairs: 'repairs' })) {
    expect(await metric(server, `${name}_total`)).toBe(closed[0][field] + closed[1][field]);
  }
  for (const name of ['tick_seconds_sum', 'tick_lateness_seconds_count', 'sent_bytes_total', 'received_bytes_total']) {
    expect(await metric(server, name), name).toBeGreaterThan(0);
  }
});

test('a room is woken by the scheduler alone, with no timer of Colyseus’s beside it', async () => {
  const spy = `
    const { onMessageBytes } = Room.prototype;
    Room.prototype.onMessageBytes = function (...handler) {
      const { clock } = this;
      if (!Object.hasOwn(clock, 'tick')) {
        const tick = clock.tick.bind(clock);
        clock.tick = () => {
          console.log(JSON.stringify({ msg: 'Clock', callers: new Error().stack.split('\\n').slice(2, 4).join() }));
          tick();
        };
      }
      return onMessageBytes.apply(this, handler);
    };`;
  const server = await serveBroken(spy, '--data-dir', scratchFolder());
  await (await seatBot(server.url)).ticks(20);
  const ticks = logged(server, 'Clock');
  expect(ticks.length).toBeGreaterThan(0);
  // Colyseus's timers call the clock directly, or through the patch. A room also sets its clock as it wakes.
  expect(ticks.filter(({ callers }) => callers.includes('Timeout'))).toEqual([]);
});

test('a readable log has one line for each event, and a caller’s text can’t drive the terminal', async () => {
  const { url, output } = await serveWith('--log-format', 'pretty', '--log-level', 'debug');
  await matchmake(url, 'create/game', { level: '{"\u001b[2J\u009b":' });
  const { roomId } = await matchmake(url, 'create/game');
  await until(() => output.stdout.includes(`INFO: Room opened {"room":"${roomId}"}\n`));
  expect(output.stdout).toMatch(/^\[\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\] INFO: Started/m);
  expect(output.stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('SIGTERM tells players and watchers, and finishes their replay, with no wait for one on their way in', async () => {
  const dataDir = scratchFolder();
  const server = await serveWith('--data-dir', dataDir);
  const { url, child, ended } = server;
  const host = await seatBot(url);
  host.input = { ...IDLE, moveX: MOVE_STEPS };
  await host.ticks(30);
  const { replayId } = host.room.state;
  const watcher = await watchBot(url, host.room.roomId);
  expect(await matchmake(url, `joinById/${host.room.roomId}`)).toHaveProperty('sessionId');
  child.kill();
  for (const { closed } of [host, watcher]) expect(await closed).toBe(CloseCode.SERVER_SHUTDOWN);
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
  expect(logged(server, 'Connection opened')).toMatchObject([{ room: host.room.roomId, seat: 0 }]);
  expect(logged(server, 'Connection closed')).toMatchObject([{ seat: 0, cause: 'roomClosed' }]);
  const path = join(dataDir, 'replays', `${replayId}.tlreplay`);
  expect(await json('replay', 'info', path)).toMatchObject({ complete: true });
});

test('while a room is slow to close, no new one opens, and the process still exits', async () => {
  const stuck = 'Room.prototype.disconnect = () => new Promise(() => {});';
  const server = await serveBroken(stuck, '--stop-seconds', '3', '--data-dir', scratchFolder());
  await matchmake(server.url, 'create/game');
  server.child.kill();
  await until(() => logged(server, 'Stopping').length > 0);
  expect(await matchmake(server.url, 'create/game')).toMatchObject({ status: 503 });
  expect((await server.ended).code).toBe(1);
  expect(logged(server, 'Could not stop in time')).toHaveLength(1);
});

test('a fault in a tick or in a message’s handler ends that room only, and leaves a report', async () => {
  const dataDir = scratchFolder();
  const faulty = `
    const { broadcastPatch, onMessageBytes } = Room.prototype;
    Room.prototype.broadcastPatch = function () {
      if (this.isDoomed) throw new Error('in a tick');
      return broadcastPatch.call(this);
    };
    Room.prototype.onMessageBytes = function (type, handle) {
      return onMessageBytes.call(this, type, type !== ${MESSAGE.request} ? handle : (_, bytes) => {
        if (Buffer.from(bytes).includes('now')) throw new Error('in a handler');
        this.isDoomed = true;
      });
    };`;
  const server = await serveBroken(faulty, '--data-dir', dataDir);
  const bystander = await seatBot(server.url);
  for (const when of ['now', 'later']) {
    const victim = await seatBot(server.url);
    victim.vote(when);
    expect(await victim.closed).toBe(CloseCode.WITH_ERROR);
  }
  await bystander.ticks(10);
  await until(() => logged(server, 'Saved a report of the fault').length === 2);
  expect(logged(server, 'Room failed').map(({ err }) => err.message)).toEqual(['in a handler', 'in a tick']);
  expect(readdirSync(join(dataDir, 'faults'))).toHaveLength(2);
});
