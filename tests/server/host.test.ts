import { DISMISSAL, MESSAGE, NOBODY } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { logged, seatBot, until, watchBot } from '../support/bot.ts';
import { listOf } from '../support/hosting.ts';
import { serve, serveWith, sharedServer } from '../support/throughline.ts';

async function roomOf(count, url = sharedServer()) {
  const bots = [await seatBot(url)];
  while (bots.length < count) bots.push(await seatBot(url, bots[0].room.roomId));
  await until(() => bots.every((bot) => bot.players().length === count));
  return bots;
}

test('the host picks a chamber alone, but a restart still takes everyone', async () => {
  const [host, guest] = await roomOf(2);
  guest.vote('long-way-down');
  await guest.ask({ type: 'pick', id: 'after-you' });
  await host.ask({ type: 'pick', id: 'constructor' });
  expect([host.room.state.chamber, host.players()[1].vote]).toEqual(['top-shelf', 'long-way-down']);

  await host.ask({ type: 'pick', id: 'top-shelf' });
  expect([host.replica.prediction.confirmed.startTick, host.players()[0].vote]).toEqual([0, 'top-shelf']);
  await host.ask({ type: 'pick', id: 'playground' });
  await until(() => guest.replica.prediction.level.isSandbox);
  expect(host.players().map(({ vote }) => vote)).toEqual(['', '']);
});

test('a room changes level three times in three seconds at most, and ends on the last pick', async () => {
  const [host] = await roomOf(1);
  const starts = new Set();
  host.room.onStateChange(({ replayStart }) => starts.add(replayStart));
  const from = host.replica.prediction.confirmed.tick;
  for (let pick = 0; pick < 8; pick++) await host.ask({ type: 'pick', id: pick % 2 ? 'after-you' : 'long-way-down' });
  await host.ask({ type: 'pick', id: 'playground' });
  await until(() => host.replica.prediction.level.isSandbox);
  const changes = [...starts].filter((tick) => tick > from);
  expect(changes.length).toBeGreaterThan(3);
  for (const [index, tick] of changes.slice(3).entries()) expect(tick - changes[index]).toBeGreaterThanOrEqual(180);
});

test('a guest’s requests, and bytes that are none, change nothing', async () => {
  const [host, guest, third] = await roomOf(3);
  const access = () => {
    const { host: seat, isPublic, isLocked, hasPassword, players } = host.room.state;
    return [seat, isPublic, isLocked, hasPassword, players.size];
  };
  guest.send({ type: 'public', isPublic: true });
  host.room.sendBytes(MESSAGE.request, Uint8Array.of(0xc1));
  await guest.ask({ type: 'lock', isLocked: true });
  await guest.ask({ type: 'password', password: 'mine' });
  await guest.ask({ type: 'handOver', seat: 1 });
  await guest.ask({ type: 'kick', seat: 2 });
  for (const seat of [0, 3, -1]) await host.ask({ type: 'kick', seat });
  expect(access()).toEqual([0, false, false, false, 3]);
  await host.ask({ type: 'kick', seat: 2 });
  expect(await third.closed).toBe(DISMISSAL.kicked);
});

test('the role can be handed over, and passes to the longest seated when its holder leaves', async () => {
  const [first, second, third] = await roomOf(3);
  const { state, roomId } = third.room;
  await first.ask({ type: 'handOver', seat: 1 });
  await first.ask({ type: 'lock', isLocked: true });
  await until(() => state.host === 1);
  expect(state.isLocked).toBe(false);

  await first.room.leave();
  const newcomer = await seatBot(sharedServer(), roomId);
  expect(newcomer.replica.prediction.seat).toBe(0);
  await second.room.leave();
  await until(() => state.players.size === 2);
  await third.ticks(4);
  expect(state.host).toBe(2);
});

test('a room unlocks itself the moment that nobody is left to unlock it', async () => {
  const url = sharedServer();
  let host = await seatBot(url);
  const { roomId } = host.room;
  // Several rounds, so that some newcomer knocks before the room's next tick.
  for (let round = 0; round < 10; round++) {
    await host.ask({ type: 'lock', isLocked: true });
    await until(() => host.room.state.isLocked);
    await host.room.leave();
    host = await seatBot(url, roomId);
    await until(() => host.players().length === 1);
    expect(host.room.state).toMatchObject({ host: 0, isLocked: false });
  }
});

test('a host who drops keeps the role, and one who stands in meanwhile can’t take it', async () => {
  const [host, guest] = await roomOf(2);
  const { state, roomId } = guest.room;
  await host.room.leave(false);
  await until(() => !guest.players()[0].isConnected);
  await guest.ask({ type: 'lock', isLocked: true });
  expect([state.host, state.standIn, state.isLocked]).toEqual([0, NOBODY, false]);

  await until(() => state.standIn === 1);
  await guest.ask({ type: 'kick', seat: 0 });
  await guest.ask({ type: 'handOver', seat: 1 });
  await guest.ask({ type: 'lock', isLocked: true });
  expect([state.host, state.isLocked]).toEqual([0, true]);
  await seatBot(sharedServer(), roomId, { claim: host.claim });
  await until(() => state.standIn === NOBODY);
  expect(state.host).toBe(0);
});

test('a host who never comes back passes the role on, and an empty room leaves the list and closes', async () => {
  const server = await serveWith('--rejoin-seconds', '1', '--empty-room-seconds', '1');
  const [host, guest] = await roomOf(2, server.url);
  host.send({ type: 'public', isPublic: true });
  await until(async () => (await listOf(server.url, 'rooms')).length === 1);
  await host.room.leave(false);
  await until(() => guest.room.state.host === 1);
  await guest.room.leave();
  await until(() => logged(server, 'Room closed').length === 1);
  expect(await listOf(server.url, 'rooms')).toEqual([]);
  await expect(seatBot(server.url, guest.room.roomId)).rejects.toThrow('not found');
});

test('names are tidied, told apart, changed, listed, recorded and logged as text', async () => {
  const server = await serve();
  const { url } = server;
  const host = await seatBot(url, null, { name: ' 李\u202e小龍\n', quick: true });
  const code = host.room.roomId;
  const guest = await seatBot(url, code, { name: '李小龍' });
  await seatBot(url, code, { name: '\u200b' });
  await watchBot(url, code, { name: 'Ol\u0000ga' });
  const names = () => host.players().map(({ name }) => name);
  await until(() => host.room.state.watchers === 1);
  expect(names()).toEqual(['李小龍', '李小龍 (2)', 'Player 3']);
  expect([...host.room.state.watcherNames.values()]).toEqual(['Olga']);

  await guest.ask({ type: 'name', name: 'passing' });
  await guest.ask({ type: 'name', name: '"}\n\u001b<b>and a long tail' });
  const name = '"} <b>and a long';
  guest.input = { ...guest.input, moveX: 1 };
  for (const what of ['rooms', 'replays']) {
    await until(async () => (await listOf(url, what))[0]?.players.join() === `李小龍,${name},Player 3`);
  }
  await host.ask({ type: 'kick', seat: 1 });
  await until(() => logged(server, 'Player was kicked').length > 0);
  expect(logged(server, 'Player was kicked')).toMatchObject([{ seat: 1, player: name }]);
  await expect(seatBot(url, code, { name: 7 })).rejects.toThrow('The option “name” is not valid.');
});
