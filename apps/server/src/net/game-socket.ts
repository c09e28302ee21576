// Reading and writing sockets is the largest cost of a room after its step. So the tick stream, which is nearly all of
// the traffic, takes a short way past Colyseus. All that a client is sent in one go leaves in one system call, and the
// calls for all clients are made together.

import type { Socket } from 'node:net';
import { Protocol } from '@colyseus/core';
import { MESSAGE } from '@throughline/netcode';
import { WebSocket } from 'ws';

/** The first byte of a WebSocket frame that holds a whole binary message (RFC 6455, 5.2). */
const WHOLE_BINARY = 0x82;

/** The largest length that fits in a frame's second byte. Nearly every message is this short. */
const MAX_SHORT_LENGTH = 125;

/** The bytes that Colyseus puts before a message of the tick stream. */
const ENVELOPE = [Protocol.ROOM_DATA_BYTES, MESSAGE.stream] as const;

export type Receive = (bytes: Uint8Array) => void;

const corked: Socket[] = [];

function flush(): void {
  for (const tcp of corked.splice(0)) tcp.uncork();
}

/** The server's end of every WebSocket. */
export class GameSocket extends WebSocket {
  /** Takes the tick stream's messages, without their envelope. No listener then sees them. */
  onStream: Receive | null = null;
  private tcp: Socket | null = null;
  private admits: () => boolean = () => true;

  /** `admits` is asked about each message that arrives, and one that it refuses is dropped. */
  start(tcp: Socket, admits: () => boolean): void {
    this.tcp = tcp;
    this.admits = admits;
  }

  override emit(event: string | symbol, ...values: unknown[]): boolean {
    if (event !== 'message') return super.emit(event, ...values);
    if (!this.admits()) return false;
    const bytes = values[0] as Buffer;
    const isStream = bytes[0] === ENVELOPE[0] && bytes[1] === ENVELOPE[1];
    if (!isStream || this.onStream === null) return super.emit(event, ...values);
    if (this.readyState === WebSocket.OPEN) this.onStream(bytes.subarray(ENVELOPE.length));
    return true;
  }

  /** The bytes are copied, because Colyseus encodes each lobby patch over the last, and a socket holds on to what it is given. */
  override send(bytes: Uint8Array, options?: object, onSent?: (error?: Error) => void): void {
    this.cork();
    super.send(Buffer.from(bytes), options ?? {}, onSent);
  }

  /** ws would write a frame's header and its message as two buffers, which takes Node's slower path. */
  sendStream(bytes: Uint8Array): void {
    const length = ENVELOPE.length + bytes.length;
    if (length > MAX_SHORT_LENGTH || this.readyState !== WebSocket.OPEN) {
      this.send(enveloped(bytes));
      return;
    }
    const frame = Buffer.allocUnsafe(2 + length);
    frame[0] = WHOLE_BINARY;
    frame[1] = length;
    frame[2] = ENVELOPE[0];
    frame[3] = ENVELOPE[1];
    frame.set(bytes, 4);
    this.cork().write(frame);
  }

  private cork(): Socket {
    const tcp = this.tcp as Socket;
    if (tcp.writableCorked > 0) return tcp;
    tcp.cork();
    if (corked.push(tcp) === 1) process.nextTick(flush);
    return tcp;
  }
}

/** A message of the tick stream, as Colyseus would send it. */
export const enveloped = (bytes: Uint8Array): Buffer => Buffer.concat([Uint8Array.from(ENVELOPE), bytes]);
