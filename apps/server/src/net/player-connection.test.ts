import { EventEmitter } from 'node:events';
import { ClientState } from '@colyseus/core';
import { FIRST_CO_OP_CHAMBER } from '@throughline/campaign';
import { Authority } from '@throughline/netcode';
import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { PlayerConnection } from './player-connection.ts';

function connectionWith(bufferedAmount, state = ClientState.JOINED) {
  const socket = Object.assign(new EventEmitter(), { bufferedAmount, terminate: vi.fn(), sendStream: vi.fn() });
  const [client, game] = [{ ref: socket, state, enqueueRaw: vi.fn() }, new Authority(FIRST_CO_OP_CHAMBER.level)];
  return { socket, client, game, connection: new PlayerConnection(client, 0, game, pino({ enabled: false })) };
}

test('a congested reader is sent nothing until it has caught up, and is then forgiven', () => {
  const { socket, game, connection } = connectionWith(20_000);
  for (let tick = 0; tick < 10; tick++) game.tick();
  connection.update(4000);
  expect(socket.sendStream).not.toHaveBeenCalled();
  socket.bufferedAmount = 0;
  for (let tick = 0; tick < 2; tick++) game.tick();
  connection.update(4000);
  expect(socket.sendStream).toHaveBeenCalledOnce();
  expect(socket.terminate).not.toHaveBeenCalled();
});

test.each([
  ['stays congested', 20_000, ClientState.JOINED],
  ['never acknowledges its join', 0, ClientState.JOINING],
])('a client that %s is dropped', (_, unsent, state) => {
  const { socket, connection } = connectionWith(unsent, state);
  connection.update(4000);
  expect(socket.terminate).not.toHaveBeenCalled();
  connection.update(2000);
  expect(socket.terminate).toHaveBeenCalled();
});
