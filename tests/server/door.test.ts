import { randomUUID } from 'node:crypto';
import { DISMISSAL, REFUSAL } from '@throughline/netcode';
import { expect, test } from 'vitest';
import { logged, newClaim, seatBot, until, watchBot } from '../support/bot.ts';
import { listOf } from '../support/hosting.ts';
import { serve } from '../support/throughline.ts';

async function room(options = {}) {
  const server = await serve();
  const host = await seatBot(server.url, null, options);
  const [join, watch] = [seatBot, watchBot].map((bot) => (options) => bot(server.url, host.room.roomId, options));
  const expectRefused = async (code, options = {}) => {
    for (const enter of [join, watch]) await expect(enter(options)).rejects.toMatchObject({ code });
  };
  return { server, host, join, watch, expectRefused };
}

test('a password holds for players and watchers, is asked once, and shows nowhere', async () => {
  const { server, host, join, watch, expectRefused } = await room({ quick: true });
  host.input = { ...host.input, moveX: 1 };
  await until(async () => (await listOf(server.url, 'replays')).length > 0);
  await host.ask({ type: 'password', password: 'sésame ouvre' });
  await expectRefused(REFUSAL.password);
  await expectRefused(REFUSAL.password, { password: 'Sésame ouvre' });

  const [guest, pass] = [await join({ password: 'se\u0301same ouvre ' }), randomUUID()];
  await (await watch({ password: 'sésame ouvre', pass })).room.leave();
  await guest.room.leave(false);
  await join({ claim: guest.claim });
  await (await join({ claim: { ...newClaim(), pass } })).room.leave();

  // A running replay would be a way to watch.
  const [listed, ...others] = await until(async () => {
    const replays = await listOf(server.url, 'replays');
    return replays[0].complete && replays;
  });
  expect([listed.id === host.room.state.replayId, others]).toEqual([false, []]);
  await until(async () => (await listOf(server.url, 'rooms'))[0].hasPassword);
  const seen = JSON.stringify([host.room.state, await listOf(server.url, 'rooms'), server.output]);
  expect(seen).not.toMatch(/ouvre/);

  // A new one shuts out those who have left, and none of those who are here.
  await host.ask({ type: 'password', password: 'another' });
  await expect(watch({ pass })).rejects.toMatchObject({ code: REFUSAL.password });
  await join({ claim: guest.claim });
  await host.ask({ type: 'password', password: '' });
  await watch();
});

test('wrong guesses are limited, and right ones and seated players are not', async () => {
  const { host, join, watch, expectRefused } = await room();
  await host.ask({ type: 'password', password: 'right' });
  for (let count = 0; count < 12; count++) await (await watch({ password: 'right' })).room.leave();
  for (let count = 0; count < 5; count++) await expectRefused(REFUSAL.password, { password: `wrong ${count}` });
  await expectRefused(REFUSAL.tooManyGuesses, { password: 'right' });
  expect((await join({ claim: host.claim })).replica.prediction.seat).toBe(0);
});

test('a lock keeps out new players and watchers, but not those who reconnect', async () => {
  const { host, join, watch, expectRefused } = await room();
  const pass = randomUUID();
  const [guest, watcher] = [await join(), await watch({ pass })];
  await host.ask({ type: 'lock', isLocked: true });
  await expectRefused(REFUSAL.locked);
  await Promise.all([guest, watcher].map(({ room }) => room.leave(false)));
  await until(() => host.room.state.watchers === 0);
  const [back] = [await join({ claim: { ...guest.claim, attempt: 1 } }), await watch({ pass })];
  expect(back.replica.prediction.seat).toBe(1);
  await expect(join({ claim: { ...newClaim(), pass } })).rejects.toMatchObject({ code: REFUSAL.locked });

  await back.room.leave();
  await expect(join({ claim: guest.claim })).rejects.toMatchObject({ code: REFUSAL.locked });
  await join({ claim: { ...host.claim, isSecond: true } });
  await host.ask({ type: 'lock', isLocked: false });
  await join();
});

test('someone who is kicked can neither play nor watch again, from any tab', async () => {
  const { server, host, join, watch, expectRefused } = await room();
  const [browser, other] = [randomUUID(), randomUUID()];
  const [guest, sameBrowser, watcher] = [
    await join({ browser }),
    await watch({ browser }),
    await watch({ browser: other }),
  ];
  await host.ask({ type: 'kick', seat: 1 });
  expect([await guest.closed, await sameBrowser.closed]).toEqual([DISMISSAL.kicked, DISMISSAL.kicked]);
  expect([host.robots(), host.room.state.watchers]).toEqual([[0], 1]);
  await expectRefused(REFUSAL.kicked, { browser });
  await expectRefused(REFUSAL.kicked, { claim: guest.claim, pass: guest.claim.pass });

  await host.ask({ type: 'kickSpectator', id: watcher.room.sessionId });
  expect(await watcher.closed).toBe(DISMISSAL.kicked);
  await expectRefused(REFUSAL.kicked, { browser: other });
  await until(() => logged(server, 'Watcher was kicked').length === 1);

  // A neighbour at the same address is welcome, and a held seat can be kicked too.
  const neighbour = await join({ browser: randomUUID() });
  await neighbour.room.leave(false);
  await host.ask({ type: 'kick', seat: 1 });
  await expect(join({ claim: neighbour.claim })).rejects.toMatchObject({ code: REFUSAL.kicked });
});
