import { MESSAGE } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { serve } from '../support/throughline.ts';

test('a room seats four, refuses a fifth, and gives a freed seat to the next', async () => {
  const { url } = await serve();
  const host = await seatBot(url);
  const code = host.room.roomId;
  const guests = [await seatBot(url, code), await seatBot(url, code), await seatBot(url, code)];
  expect(guests.map(({ replica }) => replica.prediction.seat)).toEqual([1, 2, 3]);
  await expect(seatBot(url, code)).rejects.toThrow('This room is full; it seats 4.');
  await guests[1].room.leave();
  await until(() => host.players().length === 3 && host.replica.prediction.state.robots.length === 3);
  expect((await seatBot(url, code)).replica.prediction.seat).toBe(2);
  expect(host.replica.stats(0).repairs).toBe(0);
});

test('a client of another version is told to reload', async () => {
  const { url } = await serve();
  await expect(seatBot(url, null, { version: '0.0' })).rejects.toThrow(/another version of the game; reload it/);
});

test('a restart takes everyone', async () => {
  const { url } = await serve();
  const host = await seatBot(url);
  const guest = await seatBot(url, host.room.roomId);
  host.room.send(MESSAGE.restart, true);
  await until(() => guest.players()[0].wantsRestart);
  const { tick } = guest.replica.prediction.confirmed;
  await until(() => guest.replica.prediction.confirmed.tick > tick + 4);
  expect(guest.replica.prediction.confirmed.startTick).toBe(0);
  guest.room.send(MESSAGE.restart, true);
  await until(() => host.replica.prediction.confirmed.startTick > 0 && !host.players()[0].wantsRestart);
});

test('a partner who leaves has not agreed to a restart', async () => {
  const { url } = await serve();
  const host = await seatBot(url);
  const guest = await seatBot(url, host.room.roomId);
  host.room.send(MESSAGE.restart, true);
  await until(() => guest.players()[0].wantsRestart);
  await guest.room.leave();
  await until(() => host.players().length === 1 && host.replica.prediction.confirmed.robots.length === 1);
  expect([host.replica.prediction.confirmed.startTick, host.players()[0].wantsRestart]).toEqual([0, false]);
});
