import { once } from 'node:events';
import { createServer } from 'node:http';
import { ClientState, SchemaSerializer } from '@colyseus/core';
import { Decoder } from '@colyseus/schema';
import { WebSocketClient } from '@colyseus/ws-transport';
import { NEW_LOBBY } from '@throughline/netcode';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { LobbyState } from '../room/lobby-state.ts';
import { LimitedTransport } from './transport.ts';

test('lobby patches that wait in a backed-up socket arrive as they were sent', async () => {
  const http = createServer().listen(0, '127.0.0.1');
  const { wss } = new LimitedTransport(http, { settings: { maxMessages: 600, maxMessageKb: 4 } });
  await once(http, 'listening');
  const reader = new WebSocket(`ws://127.0.0.1:${http.address().port}`);
  const [[socket]] = await Promise.all([once(wss, 'connection'), once(reader, 'open')]);
  onTestFinished(() => {
    for (const end of [reader, socket]) end.terminate();
    http.close();
  });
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
