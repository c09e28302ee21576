import { CHAMBERS, CO_OP_CHAMBERS } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { seatBot, until } from '../support/bot.ts';
import { sharedServer } from '../support/throughline.ts';

test('a room seats four, refuses a fifth, and gives a freed seat to the next', async () => {
  const url = sharedServer();
  const host = await seatBot(url);
  const code = host.room.roomId;
  const guests = [await seatBot(url, code), await seatBot(url, code), await seatBot(url, code)];
  expect(guests.map(({ replica }) => replica.prediction.seat)).toEqual([1, 2, 3]);
  await expect(seatBot(url, code)).rejects.toThrow('This room is full; it seats 4.');
  await guests[1].room.leave();
  await until(() => host.players().length === 3 && host.replica.prediction.state.robots.length === 3);
  expect((await seatBot(url, code)).replica.prediction.seat).toBe(2);
  expect(host.replica.stats(0).desyncs).toBe(0);
});

test('a client of another version is told to reload', async () => {
  const url = sharedServer();
  await expect(seatBot(url, null, { version: '0.0' })).rejects.toThrow(/another version of the game; reload it/);
});

test('a restart takes everyone', async () => {
  const url = sharedServer();
  const host = await seatBot(url);
  const guest = await seatBot(url, host.room.roomId);
  host.vote('top-shelf');
  await until(() => guest.players()[0].vote);
  const { tick } = guest.replica.prediction.confirmed;
  await until(() => guest.replica.prediction.confirmed.tick > tick + 4);
  expect(guest.replica.prediction.confirmed.startTick).toBe(0);
  guest.vote('top-shelf');
  await until(() => host.replica.prediction.confirmed.startTick > 0 && !host.players()[0].vote);
});

test('a partner who leaves has not agreed to a restart', async () => {
  const url = sharedServer();
  const host = await seatBot(url);
  const guest = await seatBot(url, host.room.roomId);
  host.vote('top-shelf');
  await until(() => guest.players()[0].vote);
  await guest.room.leave();
  await until(() => host.players().length === 1 && host.replica.prediction.confirmed.robots.length === 1);
  expect([host.replica.prediction.confirmed.startTick, host.players()[0].vote]).toEqual([0, '']);
});

test('a room goes to a chamber once all have voted for the same, and never to one that it can’t play', async () => {
  const url = sharedServer();
  const host = await seatBot(url);
  const guest = await seatBot(url, host.room.roomId);
  const votes = () => host.players().map(({ vote }) => vote);
  const solo = CHAMBERS.filter((chamber) => !CO_OP_CHAMBERS.includes(chamber)).slice(0, 1);
  for (const id of ['constructor', '', ...solo.map(({ id }) => id)]) {
    host.vote('after-you');
    guest.vote('long-way-down');
    await until(() => votes().join() === 'after-you,long-way-down');
    for (const bot of [host, guest]) bot.vote(id);
    await until(() => votes().join() === ',');
    expect(host.room.state.chamber).toBe('top-shelf');
  }
  for (const bot of [host, guest]) bot.vote('after-you');
  await until(
    () => guest.replica.prediction.level.file.name === 'After you' && host.room.state.chamber === 'after-you',
  );
  expect(votes()).toEqual(['', '']);
});

test('a vote waits for a third and a fourth player, and takes them along', async () => {
  const url = sharedServer();
  const host = await seatBot(url);
  const all = [host];
  while (all.length < 4) all.push(await seatBot(url, host.room.roomId));
  for (const bot of all.slice(0, 3)) bot.vote('after-you');
  await until(() => host.players().filter(({ vote }) => vote).length === 3);
  expect(host.room.state.chamber).toBe('top-shelf');
  all[3].vote('after-you');
  await until(() => host.replica.prediction.level.file.name === 'After you');
  expect(host.robots()).toEqual([0, 1, 2, 3]);
});
