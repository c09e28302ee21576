import { Client } from '@colyseus/sdk';
import { DISMISSAL, REFUSAL } from '@throughline/netcode';
import { IDLE, MOVE_STEPS } from '@throughline/sim';
import { expect, test } from 'vitest';
import { logged, newClaim, seatBot, until } from '../support/bot.ts';
import { listOf } from '../support/hosting.ts';
import { proxyTo } from '../support/proxy.ts';
import { serve, sharedServer } from '../support/throughline.ts';

/** A host, and a guest whose link can be cut. */
async function pair(server = { url: sharedServer() }) {
  const [host, proxy] = await Promise.all([seatBot(server.url), proxyTo(server.url)]);
  const code = host.room.roomId;
  const guest = await seatBot(proxy.url, code);
  await until(() => host.robots().length === 2 && host.players().length === 2);
  return { server, proxy, code, host, guest, join: (claim, more) => seatBot(server.url, code, { claim, ...more }) };
}

test('a dropped player gets the same robot back where it stood', async () => {
  const { server, proxy, host, guest, join } = await pair(await serve());
  const spawn = host.xOf(1);
  guest.input = { ...IDLE, moveX: MOVE_STEPS };
  await until(() => host.xOf(1) > spawn + 1);
  proxy.cut();
  await until(() => !host.players()[1].isConnected);
  await host.ticks(30);
  const stood = host.xOf(1);

  await expect(join({ ...guest.claim, attempt: 1 }, { version: '0' })).rejects.toThrow(/reload it/);
  const back = await join({ ...guest.claim, attempt: 2 });
  expect([back.replica.prediction.seat, back.robots()]).toEqual([1, [0, 1]]);
  expect(back.xOf(1)).toBeCloseTo(stood, 1);
  await until(() => host.players()[1].isConnected);
  expect(logged(server, 'Connection closed')).toMatchObject([{ seat: 1, cause: 'dropped' }]);
  expect(guest.replica.stats(0).desyncs).toBe(0);
  expect(JSON.stringify(host.room.state) + server.output.stdout).not.toContain(guest.claim.pass);
});

test('votes and the exit wait for a dropped player through their grace, and again once they are back', async () => {
  const { proxy, host, guest, join } = await pair();
  const confirmed = () => host.replica.prediction.confirmed;
  const away = () => confirmed().robots.map(({ isAway }) => isAway);
  proxy.cut();
  await until(() => !host.players()[1].isConnected);
  host.vote('top-shelf');
  await until(() => host.players()[1].graceSeconds <= 8);
  expect([confirmed().startTick, away()]).toEqual([0, [false, false]]);
  await until(() => confirmed().startTick > 0);
  expect(away()).toEqual([false, true]);

  await join({ ...guest.claim, attempt: 1 });
  await until(() => !away()[1] && host.players()[1].graceSeconds === 10);
  expect(host.replica.stats(0).desyncs).toBe(0);
});

test('a sleeping partner is shown as such, and after a long sleep is not waited for until they wake', async () => {
  const { host, guest } = await pair(await serve(undefined, { REJOIN_SECONDS: '1' }));
  const isAway = () => host.replica.prediction.confirmed.robots[1].isAway;
  guest.send({ type: 'hidden', isHidden: true });
  await until(() => host.players()[1].isAsleep);
  expect([isAway(), host.players()[1].graceSeconds]).toEqual([false, 10]);
  await until(isAway);
  guest.send({ type: 'hidden', isHidden: false });
  await until(() => !isAway() && !host.players()[1].isAsleep);

  // A frozen page can't say that it is.
  guest.replica.update = () => {};
  await until(() => host.players()[1].isAsleep);
  expect([host.players()[1].isConnected, host.replica.stats(0).desyncs]).toEqual([true, 0]);
});

test('a seat is held from its first instant, and from strangers', async () => {
  const { server, code, host, join } = await pair();
  const claim = newClaim();
  const room = await new Client(server.url).joinById(code, { claim });
  room.reconnection.enabled = false;
  room.connection.transport.ws.onmessage = null;
  room.connection.close();
  await until(() => host.players()[2]?.isConnected === false);
  expect((await join(newClaim())).replica.prediction.seat).toBe(3);
  expect((await join({ ...claim, attempt: 1 })).replica.prediction.seat).toBe(2);
});

test('a seat that nobody comes back for is freed', async () => {
  const { proxy, host, guest, join } = await pair(await serve(undefined, { REJOIN_SECONDS: '1' }));
  const cutAt = performance.now();
  proxy.cut();
  await until(() => host.players().length === 1 && host.robots().length === 1);
  // The seat is held by the clock, and a busy server may skip ticks meanwhile.
  expect(performance.now() - cutAt).toBeGreaterThanOrEqual(1000);
  expect((await join({ ...guest.claim, attempt: 1 })).robots()).toEqual([0, 1]);
});

test('a newer page takes over an open seat, and the older is told and cannot take it back by itself', async () => {
  const { host, guest, join } = await pair();
  const claim = { ...newClaim(), pass: guest.claim.pass };
  expect((await join(claim)).replica.prediction.seat).toBe(1);
  expect(await guest.closed).toBe(DISMISSAL.replaced);
  await expect(join({ ...guest.claim, attempt: 1 })).rejects.toMatchObject({ code: REFUSAL.replaced });
  // Nor can an attempt that was overtaken by a later one.
  await join({ ...claim, attempt: 2 });
  await expect(join({ ...claim, attempt: 1 })).rejects.toMatchObject({ code: REFUSAL.replaced });
  expect([host.robots(), host.players()[1].isConnected]).toEqual([[0, 1], true]);
});

test('a second robot is for a player alone, needs no vote, and goes to a newcomer or with its player', async () => {
  const { host, guest, join } = await pair();
  const takeBoth = ({ claim }) => join({ ...claim, isSecond: true });
  await expect(takeBoth(host)).rejects.toMatchObject({ code: REFUSAL.notAlone });
  await guest.room.leave();
  await expect(takeBoth(guest)).rejects.toMatchObject({ code: REFUSAL.notAlone });
  const second = await takeBoth(host);
  host.vote('top-shelf');
  await until(() => second.replica.prediction.confirmed.startTick > 0);

  const newcomer = await join(newClaim());
  expect([await second.closed, newcomer.replica.prediction.seat]).toEqual([DISMISSAL.givenUp, 1]);
  expect(newcomer.players()[1]).toMatchObject({ name: 'Player 2', isSecond: false });

  await host.room.leave();
  const another = await takeBoth(newcomer);
  await newcomer.room.leave();
  expect(await another.closed).toBe(DISMISSAL.givenUp);
  expect((await join(newClaim())).robots()).toEqual([0]);
});

test('a new tab of the same browser gets the held seat, its role and the chat that it missed', async () => {
  const [{ url }, browser] = [await serve(), newClaim().pass];
  const host = await seatBot(url, null, { browser, quick: true, name: 'Host' });
  const code = host.room.roomId;
  const guest = await seatBot(url, code, { name: 'Guest' });
  await host.ask({ type: 'lock', isLocked: true });
  await host.room.leave(false);
  guest.send({ type: 'chat', text: 'still there?' });
  await until(() => guest.heard.length > 0);
  await guest.room.leave(false);
  await until(async () => (await listOf(url, 'rooms')).length === 0);

  await expect(seatBot(url, code, { browser: newClaim().pass })).rejects.toThrow('locked');
  const again = await seatBot(url, code, { browser, name: 'Host' });
  await until(() => again.heard.length > 0);
  expect([again.replica.prediction.seat, again.room.state.host, again.robots()]).toEqual([0, 0, [0, 1]]);
  const { joinedTick } = again.room.state.players.get('1');
  expect(again.heard).toEqual([
    { type: 'chatLog', lines: [{ seat: 1, name: 'Guest', joinedTick, text: 'still there?' }] },
  ]);
  await until(async () => (await listOf(url, 'rooms'))[0]?.players.join() === 'Host');
  // While that tab is connected, another is a newcomer.
  await expect(seatBot(url, code, { browser })).rejects.toThrow('locked');
});
