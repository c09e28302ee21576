// A real socket whose reader has stopped. The system buffers megabytes on loopback, so the game runs in virtual time.

import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { ClientState } from '@colyseus/core';
import { WebSocketClient } from '@colyseus/ws-transport';
import { FIRST_CO_OP_CHAMBER } from '@throughline/campaign';
import { Authority } from '@throughline/netcode';
import { hashState, TICK_RATE } from '@throughline/sim';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { readServerMessage, writeClientMessage } from '../../../../packages/netcode/src/wire.ts';
import { GameSocket } from './game-socket.ts';
import { PlayerConnection } from './player-connection.ts';

/** Bytes: the limit, and the one message that went over it. */
const MOST_UNSENT = 20 * 1024;

const CHAT = { type: 'chat', seat: 1, text: '😀'.repeat(200) };

async function congestedLine() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, WebSocket: GameSocket });
  await once(server, 'listening');
  const reader = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(reader, 'open')]);
  onTestFinished(() => {
    for (const end of [reader, socket]) end.terminate();
    server.close();
  });
  socket.start(request.socket, () => true);
  reader.pause();
  const client = Object.assign(new WebSocketClient('reader', socket), { state: ClientState.JOINED });
  const game = new Authority(FIRST_CO_OP_CHAMBER.level);
  const connection = new PlayerConnection(client, 0, game, pino({ enabled: false }));
  /** The reader goes on asking for all that it can be sent, in a room that never stops talking. */
  const tick = async () => {
    socket.onStream(writeClientMessage({ type: 'resync', needsLevel: true }));
    connection.sendTalk(CHAT);
    game.tick();
    await setImmediate();
  };
  // It is full once the system has had time to take more, and hasn't.
  for (let fullTicks = 0; fullTicks < 1000; fullTicks = socket.bufferedAmount > 16 * 1024 ? fullTicks + 1 : 0) {
    await tick();
    expect(socket.bufferedAmount).toBeLessThan(MOST_UNSENT);
  }
  return { reader, socket, game, connection, tick };
}

test('a full socket costs no more memory, and its reader is put right by one full state', async () => {
  const { reader, socket, game } = await congestedLine();
  const fullAt = game.state.tick;
  const news = new Promise((resolve) =>
    reader.on('message', (bytes) => {
      // The first two bytes are Colyseus's envelope.
      const message = readServerMessage(bytes.subarray(2));
      if ((message?.tick ?? message?.state.tick) > fullAt) resolve(message);
    }),
  );
  reader.resume();
  await vi.waitUntil(() => socket.bufferedAmount === 0, { timeout: 2 ** 30 });
  do game.tick();
  while (game.state.tick % 2 !== 0);
  expect(await news).toMatchObject({ type: 'state', hash: hashState(game.state) });
});

test('a socket that stays full is closed after five seconds', async () => {
  const { socket, connection, tick } = await congestedLine();
  let ticks = 0;
  for (; socket.readyState === WebSocket.OPEN && ticks < 60 * TICK_RATE; ticks++) {
    connection.update(1000 / TICK_RATE);
    await tick();
  }
  expect(socket.readyState).not.toBe(WebSocket.OPEN);
  expect(ticks).toBeGreaterThanOrEqual(5 * TICK_RATE);
});
