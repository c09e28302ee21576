import { once } from 'node:events';
import { connect } from 'node:net';
import { MESSAGE } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { logged, seatBot, until, watchBot } from '../support/bot.ts';
import { matchmake, metric } from '../support/hosting.ts';
import { hall, serveWith } from '../support/throughline.ts';

const RETRY_AFTER = { 429: '60', 503: '10', 413: null };

const saying = (status, words) => ({ status, retryAfter: RETRY_AFTER[status], error: expect.stringContaining(words) });

const from = (address) => ({ 'x-forwarded-for': address, 'x-real-ip': address });

test('a full server refuses a room, even in a burst, until an empty one has gone', async () => {
  const server = await serveWith('--max-rooms', '2', '--empty-room-seconds', '2', '--metrics');
  const host = await seatBot(server.url);
  const burst = await Promise.all([1, 2, 3].map(() => matchmake(server.url, 'create/game')));
  const full = saying(503, 'as many rooms as it can hold');
  expect(burst.sort((a, b) => a.status - b.status)).toMatchObject([{ status: 200 }, full, full]);
  expect(await matchmake(server.url, `joinById/${host.room.roomId}`)).toMatchObject({ status: 200 });
  expect(await metric(server, 'refusals_total{limit="rooms"}')).toBe(2);
  await host.room.leave();
  await until(() => logged(server, 'Room closed').length > 0);
  expect(await matchmake(server.url, 'create/game')).toMatchObject({ status: 200 });
  expect(logged(server, 'A limit was reached')).toMatchObject([{ limit: 'rooms' }]);
});

test('a new room waits for its creator, however soon empty rooms close', async () => {
  const server = await serveWith('--empty-room-seconds', '1');
  const { roomId } = await matchmake(server.url, 'create/game');
  await (await seatBot(server.url)).room.leave();
  await until(() => logged(server, 'Room closed').length > 0);
  expect((await seatBot(server.url, roomId)).robots()).toEqual([0]);
});

test('creations are counted by address, which a header changes only when its proxy is trusted', async () => {
  const [open, proxied] = await Promise.all([
    serveWith('--max-creations', '1'),
    serveWith('--max-creations', '1', '--trust-proxy', 'loopback'),
  ]);
  const [created, refused] = [{ status: 200 }, saying(429, 'rooms in a minute')];
  expect(await matchmake(open.url, 'create/game', {}, from('192.0.2.1'))).toMatchObject(created);
  expect(await matchmake(open.url, 'joinOrCreate/game', {}, from('192.0.2.2'))).toMatchObject(refused);
  expect(await matchmake(proxied.url, 'create/game', {}, from('192.0.2.1'))).toMatchObject(created);
  expect(await matchmake(proxied.url, 'create/game', {}, from('192.0.2.2'))).toMatchObject(created);
  expect(await matchmake(proxied.url, 'create/game', {}, from('192.0.2.3, 192.0.2.2'))).toMatchObject(refused);
});

test('a large level counts as several rooms', async () => {
  const { url } = await serveWith('--max-creations', '5');
  const level = JSON.stringify(hall([])).padEnd(50_000);
  expect(await matchmake(url, 'create/game', { level })).toMatchObject({ status: 200 });
  expect(await matchmake(url, 'create/game', { level })).toMatchObject(saying(429, 'of this size counts as 3'));
});

test('an address has only so many connections, watchers’ included, and gets one back when it closes one', async () => {
  const { url, ...server } = await serveWith('--max-connections', '2');
  const host = await seatBot(url);
  const path = `joinById/${host.room.roomId}`;
  const { processId, roomId, sessionId } = await matchmake(url, path);
  const guest = await watchBot(url, roomId);
  expect(await matchmake(url, path)).toMatchObject(saying(429, 'already has 2 connections'));
  const socket = new WebSocket(`${url}/${processId}/${roomId}?sessionId=${sessionId}`);
  const [, answer] = await once(socket, 'unexpected-response');
  expect(answer).toMatchObject({ statusCode: 429, headers: { 'retry-after': '60' } });
  await guest.room.leave();
  await until(async () => (await matchmake(url, path)).status === 200);

  const idle = Array.from({ length: 20 }, () => connect(Number(new URL(url).port), '127.0.0.1').resume());
  await until(() => logged(server, 'A limit was reached').some(({ limit }) => limit === 'sockets'));
  for (const socket of idle) socket.destroy();
  await host.ticks(2);
});

test('requests have a rate and a size', async () => {
  const { url } = await serveWith('--max-requests', '3', '--max-upload-kb', '10');
  const padded = (length) => ({ padding: 'x'.repeat(length) });
  expect(await matchmake(url, 'create/game', padded(9000))).toMatchObject({ status: 200 });
  expect(await matchmake(url, 'create/game', padded(11_000))).toMatchObject(saying(413, '10000 bytes'));
  expect(await matchmake(url, 'joinById/X?/matchmake/create/game', padded(9000))).toMatchObject(
    saying(413, '4096 bytes'),
  );
  expect(await matchmake(url, 'create/game')).toMatchObject(saying(429, 'over 3 requests in a minute'));
  expect((await fetch(url)).headers.get('retry-after')).toBe('60');
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  // Downloads for offline play are counted apart.
  const download = async () =>
    (await fetch(`${url}/assets/gone.js`, { headers: { 'sec-fetch-dest': 'empty' } })).status;
  expect([await download(), await download(), await download(), await download()]).toEqual([404, 404, 404, 429]);
});

test.each([
  ['player', seatBot],
  ['watcher', watchBot],
])('a %s’s messages have a rate and a size, and the close says which was passed', async (who, enter) => {
  const server = await serveWith('--max-messages', '200');
  const { url } = server;
  const { roomId } = (await seatBot(url)).room;
  const [fast, large] = [await enter(url, roomId), await enter(url, roomId)];
  const reason = new Promise((resolve) => fast.room.onLeave((_code, reason) => resolve(reason)));
  for (let count = 0; count < 1000; count++) fast.send({ type: 'hidden', isHidden: false });
  expect(await reason).toBe('Over 200 messages in a second.');
  large.room.sendBytes(MESSAGE.stream, new Uint8Array(4001));
  const MESSAGE_TOO_BIG = 1009;
  expect(await large.closed).toBe(MESSAGE_TOO_BIG);
  if (who === 'watcher') return;
  await until(() => logged(server, 'Connection closed').length === 2);
  expect(logged(server, 'Connection closed')).toMatchObject([{ cause: 'overLimit' }, { cause: 'overLimit' }]);
});

test('by default, a classroom behind one address can each open two rooms', async () => {
  const { url } = await serveWith();
  const answers = await Promise.all(Array.from({ length: 80 }, () => matchmake(url, 'create/game')));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
  expect(new Set(answers.map(({ roomId }) => roomId)).size).toBe(80);
});
