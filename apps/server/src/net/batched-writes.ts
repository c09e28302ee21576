// Writing to sockets is the largest cost of a room after its step. All that a client is sent in one go leaves in one system
// call, and the calls for all clients are made together.

import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

/** The first byte of a WebSocket frame that holds a whole binary message (RFC 6455, 5.2). */
const WHOLE_BINARY = 0x82;

/** The largest length that fits in a frame's second byte. Nearly every message is this short. */
const MAX_SHORT_LENGTH = 125;

const corked: Socket[] = [];

function flush(): void {
  for (const tcp of corked.splice(0)) tcp.uncork();
}

/**
 * Replaces the socket's `send`. The bytes are copied, because Colyseus encodes each lobby patch over the last, and a
 * socket holds on to what it is given.
 */
export function batchWrites(socket: WebSocket, tcp: Socket): void {
  const send = socket.send.bind(socket) as (bytes: Uint8Array, options?: unknown, onSent?: unknown) => void;
  socket.send = (bytes: Uint8Array, options?: unknown, onSent?: unknown): void => {
    if (tcp.writableCorked === 0) {
      tcp.cork();
      if (corked.push(tcp) === 1) process.nextTick(flush);
    }
    const isUsual = bytes.length <= MAX_SHORT_LENGTH && onSent === undefined && socket.readyState === socket.OPEN;
    if (isUsual) tcp.write(shortFrame(bytes));
    else send(Buffer.from(bytes), options, onSent);
  };
}

/** ws would write the header and the message as two buffers, which takes Node's slower path. */
function shortFrame(bytes: Uint8Array): Buffer {
  const frame = Buffer.allocUnsafe(2 + bytes.length);
  frame[0] = WHOLE_BINARY;
  frame[1] = bytes.length;
  frame.set(bytes, 2);
  return frame;
}
