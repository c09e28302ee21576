import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { Protocol } from '@colyseus/sdk';
import { MESSAGE } from '@throughline/netcode';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { logged, seatBot } from '../support/bot.ts';
import { health, matchmake } from '../support/hosting.ts';
import { scratchFolder, serveWith } from '../support/throughline.ts';

const RUNS = Number(process.env.RUNS);

/** Tries cases from several callers at once, which is quicker and lets them get in each other's way. */
async function tryEach(cases, callers, attempt) {
  const queue = cases.values();
  const call = async () => {
    for (const next of queue) await attempt(next);
  };
  await Promise.all(Array.from({ length: callers }, call));
}

const UNLIMITED = ['--max-creations', '1000000', '--max-requests', '1000000', '--empty-room-seconds', '5'];

/** Sends bytes as they are, and gives the first of the answer. With `hangsUp` it doesn't wait for one. */
function exchange(url, text, hangsUp = false) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  let answer = '';
  socket.on('error', () => {}).setEncoding('latin1');
  socket.on('data', (part) => {
    answer += part;
    if (answer.startsWith('HTTP/1.1 101')) socket.destroy();
  });
  socket.write(text, 'latin1', () => hangsUp && socket.resetAndDestroy());
  return new Promise((resolve) => socket.on('close', () => resolve(answer)));
}

async function expectUnharmed(server, host) {
  await host.ticks(5);
  expect(await health(server)).toBe('ok');
  expect([...logged(server, 'Unhandled rejection'), ...logged(server, 'Room failed')]).toEqual([]);
  expect(server.output.stderr).toBe('');
}

const NAMES = [
  'constructor',
  '__proto__',
  'toString',
  'length',
  'level',
  'claim',
  'version',
  'watch',
  'reconnectionToken',
];
const junk = fc.oneof(
  fc.constantFrom(...NAMES, '', '..', '%', '%00', '%2e%2e', '\\', '//', '[', '#', 'ÿ', 'a b', 'https, http', '-1'),
  fc.string({ unit: fc.integer({ min: 33, max: 255 }).map(String.fromCharCode), maxLength: 12 }),
);

test('odd requests and upgrades never end the process', async () => {
  const server = await serveWith(...UNLIMITED, '--trust-proxy', 'loopback', '--metrics');
  const host = await seatBot(server.url);
  const code = host.room.roomId;
  const methods = ['create', 'join', 'joinOrCreate', 'joinById', 'reconnect'];
  const path = fc.oneof(
    fc.tuple(fc.constant('matchmake'), fc.constantFrom(...methods), fc.constantFrom('game', code)),
    fc.tuple(fc.constant('matchmake'), fc.oneof(junk, fc.constantFrom(...methods)), junk),
    fc.tuple(
      fc.constantFrom('assets', 'r', 'api', 'api/replays', 'replay', 'process', ''),
      fc.oneof(junk, fc.constant(code)),
    ),
    fc.array(junk, { maxLength: 3 }),
  );
  const headerNames = [
    'host',
    'origin',
    'range',
    'content-type',
    'content-encoding',
    'accept-encoding',
    'authorization',
    'cookie',
    'x-forwarded-for',
    'x-forwarded-proto',
    'if-none-match',
    'sec-websocket-protocol',
    'sec-websocket-extensions',
  ];
  const request = fc.record({
    method: fc.constantFrom('GET', 'GET', 'POST', 'POST', 'POST', 'HEAD', 'OPTIONS', 'TRACE', 'CONNECT'),
    path,
    query: fc.option(fc.tuple(fc.constantFrom('sessionId', 'reconnectionToken', '_authToken'), junk)),
    headers: fc.dictionary(fc.constantFrom(...headerNames), junk, { maxKeys: 2 }),
    body: fc.oneof(junk, fc.json(), fc.dictionary(fc.constantFrom(...NAMES), fc.jsonValue()).map(JSON.stringify)),
    isUpgrade: fc.constantFrom(false, false, true),
    hangsUp: fc.constantFrom(false, false, false, true),
  });
  const upgrade = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': `${'A'.repeat(22)}==`,
  };
  const statuses = new Set();
  await tryEach(
    fc.sample(request, 8 * RUNS),
    16,
    async ({ method, path, query, headers, body, isUpgrade, hangsUp }) => {
      const usual = {
        host: 'localhost',
        connection: 'close',
        'content-type': 'application/json',
        'content-length': body.length,
      };
      const lines = Object.entries({ ...usual, ...(isUpgrade && upgrade), ...headers }).map((pair) => pair.join(': '));
      const head = `${method} /${path.join('/')}${query ? `?${query.join('=')}` : ''} HTTP/1.1`;
      const sent = [head, ...lines, '', hangsUp ? body.slice(0, -1) : body].join('\r\n');
      const answer = await exchange(server.url, sent, hangsUp);
      expect(answer, sent).not.toMatch(/node_modules|\bat \S+ \(/);
      statuses.add(answer.split(' ')[1]);
    },
  );
  // The cases get past the first check, as well as failing it.
  expect([...statuses]).toEqual(expect.arrayContaining(['101', '200', '400', '404', '405']));
  await expectUnharmed(server, host);
});

test('odd messages from players and watchers never end the process, or the room', async () => {
  const server = await serveWith(...UNLIMITED);
  const host = await seatBot(server.url);
  const bytes = fc.array(fc.nat(255), { maxLength: 30 });
  const message = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.tuple(fc.constant(Protocol.ROOM_DATA_BYTES), fc.constantFrom(...Object.values(MESSAGE)), bytes),
    },
    { weight: 1, arbitrary: fc.tuple(fc.constantFrom(...Object.values(Protocol).filter(Number.isInteger)), bytes) },
    { weight: 1, arbitrary: bytes },
  );
  const visit = fc.record({ watch: fc.boolean(), messages: fc.array(message, { minLength: 1, maxLength: 12 }) });
  // The room has three seats to spare.
  await tryEach(fc.sample(visit, RUNS), 3, async ({ watch, messages }) => {
    const { processId, roomId, sessionId } = await matchmake(server.url, `joinById/${host.room.roomId}`, { watch });
    const socket = new WebSocket(`${server.url}/${processId}/${roomId}?sessionId=${sessionId}`);
    const closed = once(socket, 'close');
    await once(socket, 'message');
    for (const parts of [[Protocol.JOIN_ROOM], ...messages]) socket.send(Uint8Array.from(parts.flat()));
    socket.close();
    await closed;
  });
  await expectUnharmed(server, host);
});

test('no request reads outside the assets and the replays', async () => {
  const dataDir = scratchFolder();
  mkdirSync(join(dataDir, 'replays'));
  writeFileSync(join(dataDir, 'secret.tlreplay'), '"private": true');
  const { url } = await serveWith('--data-dir', dataDir);
  const wanted = {
    assets: '../../package.json',
    'api/replays': '../secret',
    replay: '../../package.json',
    '': '../package.json',
  };
  const disguises = [
    (path) => path,
    encodeURIComponent,
    (path) => encodeURIComponent(encodeURIComponent(path)),
    (path) => path.replaceAll('.', '%2e'),
    (path) => path.replaceAll('/', '%5c'),
    (path) => `${encodeURIComponent(path)}%00`,
  ];
  for (const [route, path] of Object.entries(wanted)) {
    for (const disguise of disguises) {
      const line = `GET /${route}/${disguise(path)} HTTP/1.1`;
      const answer = await exchange(url, `${line}\r\nhost: localhost\r\nconnection: close\r\n\r\n`);
      expect(answer, line).toMatch(/^HTTP/);
      expect(answer, line).not.toContain('"private": true');
    }
  }
});
