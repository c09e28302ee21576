import { once } from 'node:events';
import { createServer } from 'node:http';
import { ClientState, SchemaSerializer } from '@colyseus/core';
import { Decoder } from '@colyseus/schema';
import { WebSocketClient } from '@colyseus/ws-transport';
import { NEW_LOBBY } from '@throughline/netcode';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LobbyState } from '../room/lobby-state.ts';
import { enveloped } from './game-socket.ts';
import { LimitedTransport } from './transport.ts';

async function connect() {
  const http = createServer().listen(0, '127.0.0.1');
  const { wss } = new LimitedTransport(http, { settings: { maxMessages: 600, maxMessageKb: 4 }, report() {} });
  await once(http, 'listening');
  const reader = new WebSocket(`ws://127.0.0.1:${http.address().port}`);
  const [[socket, request]] = await Promise.all([once(wss, 'connection'), once(reader, 'open')]);
  onTestFinished(() => {
    for (const end of [reader, socket]) end.terminate();
    http.close();
  });
  return { reader, socket, tcp: request.socket };
}

test('messages of any length that are sent together leave in one write, and arrive in order before the close', async () => {
  const { reader, socket, tcp } = await connect();
  const writes = ['_write', '_writev'].map((method) => vi.spyOn(tcp, method));
  const [sent, seen] = [[0, 1, 125, 126, 70_000, 2].map((length) => Buffer.alloc(length, length)), []];
  reader.on('message', (bytes) => seen.push(bytes));
  for (const bytes of sent) socket.send(bytes);
  socket.close(4000);
  socket.send(Buffer.from('too late'));
  expect((await once(reader, 'close'))[0]).toBe(4000);
  expect(seen).toEqual(sent);
  expect(writes.flatMap(({ mock }) => mock.calls)).toHaveLength(1);
});

test('messages of the tick stream keep their place among the others, whatever their length', async () => {
  const { reader, socket } = await connect();
  const [sent, seen] = [[0, 123, 124, 70_000, 2].map((length) => Buffer.alloc(length, length)), []];
  reader.on('message', (bytes) => seen.push(bytes));
  for (const bytes of sent) {
    socket.sendStream(bytes);
    socket.send(bytes);
  }
  socket.close();
  socket.sendStream(Buffer.from('too late'));
  await once(reader, 'close');
  expect(seen).toEqual(sent.flatMap((bytes) => [enveloped(bytes), bytes]));
});

test('the tick stream goes to its receiver alone, and counts toward the limit on messages', async () => {
  const { reader, socket } = await connect();
  const [streamed, others] = [[], []];
  socket.onStream = (bytes) => streamed.push([...bytes]);
  socket.on('message', (bytes) => others.push([...bytes]));
  reader.send(Uint8Array.of(1, 2, 3));
  for (let count = 0; count < 5000; count++) reader.send(enveloped(Uint8Array.of(7)));
  expect(String((await once(reader, 'close'))[1])).toBe('Over 600 messages in a second.');
  expect([others, streamed[0]]).toEqual([[[1, 2, 3]], [7]]);
  expect(streamed.length).toBeLessThan(5000);
});

test('lobby patches that wait in a backed-up socket arrive as they were sent', async () => {
  const { reader, socket } = await connect();
  const client = Object.assign(new WebSocketClient('reader', socket), { state: ClientState.JOINED });
  const [lobby, copy, serializer] = [new LobbyState(NEW_LOBBY), new LobbyState(), new SchemaSerializer()];
  serializer.reset(lobby);

  const FILLER = Buffer.alloc(1e6);
  while (socket.bufferedAmount === 0) socket.send(FILLER);
  const sent = ['first', 'second, and longer', 'third'];
  for (const chamber of sent) {
    lobby.chamber = chamber;
    serializer.applyPatches([client]);
  }

  const [decoder, seen] = [new Decoder(copy), []];
  await new Promise((resolve) =>
    reader.on('message', (bytes) => {
      if (bytes.length === FILLER.length) return;
      decoder.decode(bytes, { offset: 1 });
      if (seen.push(copy.chamber) === sent.length) resolve();
    }),
  );
  expect(seen).toEqual(sent);
});
