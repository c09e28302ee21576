import { Client, CloseCode, Protocol } from '@colyseus/sdk';
import { MESSAGE, REFUSAL, writeClientMessage } from '@throughline/netcode';
import { IDLE, MOVE_STEPS } from '@throughline/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logged, newClaim, seatBot, until } from '../support/bot.ts';
import { serve } from '../support/throughline.ts';

/** A room with an honest player. `join` always gives the same other seat. */
async function room() {
  const server = await serve();
  const [host, claim] = [await seatBot(server.url), newClaim()];
  return {
    server,
    host,
    join: () => seatBot(server.url, host.room.roomId, { claim }),
    async expectUnharmed() {
      const start = host.xOf(0);
      host.input = { ...IDLE, moveX: -MOVE_STEPS };
      await until(() => host.xOf(0) < start - 1);
      expect(host.replica.stats(0).desyncs).toBe(0);
      expect(logged(server, 'Room failed')).toEqual([]);
    },
  };
}

test('garbage and truncated inputs are ignored, and a flood drops only its sender', async () => {
  const { host, join, expectUnharmed } = await room();
  const vandal = await join();
  const input = writeClientMessage({ type: 'inputs', tick: 256, inputs: [{ ...IDLE, aim: 5, moveX: 1 }] });
  const truncated = Array.from(input, (_, length) => input.subarray(0, length));
  for (const bytes of [...truncated, ...fc.sample(fc.uint8Array({ maxLength: 200 }), 200)]) {
    vandal.room.sendBytes(MESSAGE.stream, bytes);
  }
  await vandal.ticks(10);
  expect(host.players()[1].isConnected).toBe(true);
  for (let count = 0; count < 2000; count++) vandal.room.sendBytes(MESSAGE.stream, input);
  expect(await vandal.closed).toBe(CloseCode.WITH_ERROR);
  await expectUnharmed();
});

test('a message that no player sends drops only its sender', async () => {
  const { server, join, expectUnharmed } = await room();
  const misdeeds = [
    (room) => room.send('constructor', 1),
    (room) => room.send(`_$b${MESSAGE.stream}`, { length: 1000 }),
    (room) => room.send(MESSAGE.request, { wants: 'yes' }),
    (room) => room.connection.send(new Uint8Array()),
    (room) => room.connection.send(Uint8Array.of(Protocol.ROOM_DATA, 0xdb, 0xff)),
    (room) => room.connection.send('text'),
  ];
  for (const misbehave of misdeeds) {
    const vandal = await join();
    misbehave(vandal.room);
    await vandal.closed;
  }
  await expectUnharmed();
  expect(logged(server, 'Connection closed').map(({ cause }) => cause)).toEqual(misdeeds.map(() => 'malformed'));
});

test('join options of the wrong type are refused', async () => {
  const { server, host, expectUnharmed } = await room();
  const join = (options) => new Client(server.url).joinById(host.room.roomId, options);
  for (const claim of [null, 7, 'pass', [], { ...newClaim(), pass: {} }, { ...newClaim(), attempt: '1' }]) {
    await expect(join({ claim })).rejects.toMatchObject({ code: REFUSAL.malformed });
  }
  await expect(join({ version: { toString: 1 } })).rejects.toMatchObject({ code: REFUSAL.version });
  await expectUnharmed();
  expect(host.players()).toHaveLength(1);
});

test('repairs are logged, but not each of them', async () => {
  const { server, join } = await room();
  const guest = await join();
  for (let count = 0; count < 3; count++) {
    guest.replica.receive(Uint8Array.of(0xc1), performance.now());
    await guest.ticks(15);
  }
  await guest.room.leave();
  await until(() => logged(server, 'Connection closed').length > 0);
  // If the machine stalls for a second, the host needs one too.
  expect(logged(server, 'A player needed repairs').filter(({ seat }) => seat === 1)).toMatchObject([{ repairs: 1 }]);
  expect(logged(server, 'Connection closed')[0].repairs).toBeGreaterThan(1);
});
