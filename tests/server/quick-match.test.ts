import { randomUUID } from 'node:crypto';
import { Client } from '@colyseus/sdk';
import { MESSAGE, REFUSAL, ROOM_TYPE } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { newClaim, seatBot, until } from '../support/bot.ts';
import { clusterTest, startRedis } from '../support/cluster.ts';
import { listOf } from '../support/hosting.ts';
import { serve, serveWith } from '../support/throughline.ts';

const quick = (url, options = {}) => seatBot(url, null, { quick: true, ...options });

/** Nine press at once, at each address in turn. Gives the sizes of their rooms. */
async function burst(urls) {
  const press = async (_, index) => {
    const room = await new Client(urls[index % urls.length]).joinOrCreate(ROOM_TYPE, {
      quick: true,
      claim: newClaim(),
    });
    room.reconnection.enabled = false;
    room.onMessage(MESSAGE.stream, () => {});
    return room.roomId;
  };
  const codes = await Promise.all(Array.from({ length: 9 }, press));
  return [...new Set(codes)].map((code) => codes.filter((other) => other === code).length).sort();
}

test('those who press at once meet, and no room is overfilled', async () => {
  expect(await burst([(await serve()).url])).toEqual([1, 4, 4]);
});

test('it passes over rooms that are private, locked, behind a password, deserted, or that have kicked the player', async () => {
  const { url } = await serve();
  const browser = randomUUID();
  const rooms = [(await seatBot(url)).room.roomId];
  const expectNewRoom = async () => {
    const bot = await quick(url, { browser });
    expect(rooms).not.toContain(bot.room.roomId);
    rooms.push(bot.room.roomId);
    return bot;
  };
  await (await expectNewRoom()).ask({ type: 'lock', isLocked: true });
  await (await expectNewRoom()).ask({ type: 'password', password: 'x' });
  await (await expectNewRoom()).room.leave();

  const host = await seatBot(url);
  host.send({ type: 'public', isPublic: true });
  await until(async () => (await listOf(url, 'rooms')).some(({ code }) => code === host.room.roomId));
  rooms.push((await quick(url, { browser })).room.roomId);
  expect(rooms.at(-1)).toBe(host.room.roomId);
  await host.ask({ type: 'kick', seat: 1 });
  await expectNewRoom();
});

clusterTest('two processes share quick match, the list and each room’s door', async () => {
  const redis = await startRedis();
  const urls = [(await serveWith('--redis', redis.url)).url, (await serveWith('--redis', redis.url)).url];
  expect(await burst(urls)).toEqual([1, 4, 4]);

  const host = await seatBot(urls[0], null, { name: 'Ada' });
  await host.ask({ type: 'password', password: 'right' });
  host.send({ type: 'public', isPublic: true });
  const join = (index, password) => seatBot(urls[index % 2], host.room.roomId, { password });
  for (const [index, url] of urls.entries()) {
    await until(async () => (await listOf(url, 'rooms')).length === 4);
    expect((await listOf(url, 'rooms')).at(-1)).toMatchObject({ code: host.room.roomId, hasPassword: true });
    await join(index, 'right');
  }
  for (let guess = 0; guess < 12; guess++) {
    await expect(join(guess, 'wrong')).rejects.toMatchObject({
      code: guess < 10 ? REFUSAL.password : REFUSAL.tooManyGuesses,
    });
  }
});
