// The server's clocks are tampered with from inside its process, so that no test has to load the machine or set its date.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { REFUSAL, ROOM_TYPE } from '@throughline/netcode';
import { TICK_RATE } from '@throughline/sim';
import { expect, test } from 'vitest';
import { logged, seatBot, until } from '../support/bot.ts';
import { clusterTest, startRedis } from '../support/cluster.ts';
import { health, matchmake } from '../support/hosting.ts';
import { scratchFolder, serve, serveWith } from '../support/throughline.ts';

/** A server that first runs `script`, in which `isOn` says whether the fault has been switched on. */
async function serveAfter(script, ...flags) {
  const path = join(scratchFolder(), 'fault.cjs');
  const lever = `let isOn = false; process.on('SIGUSR2', () => console.error(isOn = !isOn));`;
  writeFileSync(path, `${lever}\n${script}`);
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(path)}` };
  const server = await serve(['--port', '0', '--data-dir', scratchFolder(), ...flags], env);
  const toggle = async () => {
    const { length } = server.output.stderr;
    server.child.kill('SIGUSR2');
    await until(() => server.output.stderr.length > length);
  };
  return { ...server, toggle };
}

/** Each reading of the clock takes 2 ms. A tick takes two, which makes eight rooms late, and none of them heavy. */
const SLOW = `const now = performance.now.bind(performance), cell = new Int32Array(new SharedArrayBuffer(4));
  performance.now = () => (isOn && Atomics.wait(cell, 0, 0, 2), now());`;

const create = ({ url }) => matchmake(url, `create/${ROOM_TYPE}`);

/** An empty room would have no ticks. */
async function sitIn({ url }) {
  const room = await new Client(url).create(ROOM_TYPE);
  room.reconnection.enabled = false;
  room.onMessage('*', () => {});
  return room;
}

async function overload(server) {
  const rooms = await Promise.all(Array.from({ length: 8 }, () => sitIn(server)));
  await server.toggle();
  await until(() => logged(server, 'Ticks are running late, so new rooms are refused').length > 0);
  return rooms;
}

test('while ticks run late a new room is refused, with the reason, and an open one can still be joined', async () => {
  const server = await serveAfter(SLOW);
  const [{ roomId }] = await overload(server);
  const cause = expect.stringMatching(/running late/);
  expect(await create(server)).toMatchObject({ status: REFUSAL.unavailable, error: cause });
  const answer = await fetch(`${server.url}/healthz`);
  expect([answer.status, await answer.json()]).toEqual([200, { status: 'closed', cause }]);
  expect((await matchmake(server.url, `joinById/${roomId}`)).status).toBe(200);
  expect((await fetch(`${server.url}/api/rooms`)).status).toBe(200);

  await server.toggle();
  await until(async () => (await health(server)) === 'ok');
  expect((await create(server)).status).toBe(200);
  await until(() => logged(server, 'Ticks are on time again, so new rooms are taken').length > 0);
});

clusterTest('a new room goes to a process that is on time, though a late one has more places', async () => {
  const redis = await startRedis();
  const late = await serveAfter(SLOW, '--redis', redis.url);
  const [{ roomId }] = await overload(late);
  const other = await serveWith('--redis', redis.url, '--max-rooms', '5');
  const { processId } = await matchmake(late.url, `joinById/${roomId}`);
  await until(async () => (await redis.ask(`ZSCORE throughline:places ${processId}`)).includes('\n0\r'));
  expect((await create(late)).status).toBe(200);
  await until(() => logged(other, 'Room opened').length === 1);
});

test.each([
  ['back', -1],
  ['forward', 1],
])('setting the date %s by a day stops no room, and ends no vote', async (_, days) => {
  const server = await serveAfter(`const { now } = Date; Date.now = () => now() + (isOn ? ${days} * 86400e3 : 0);`);
  const host = await seatBot(server.url);
  const guest = await seatBot(server.url, host.room.roomId);
  guest.vote('top-shelf');
  await until(() => guest.players()[1].vote === 'top-shelf');
  await server.toggle();
  await guest.ticks(TICK_RATE / 4);
  expect(guest.players()[1].vote).toBe('top-shelf');
});
