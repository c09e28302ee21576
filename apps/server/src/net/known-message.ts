import { Protocol } from '@colyseus/core';
import { MESSAGE } from '@throughline/netcode';

const TYPES: readonly unknown[] = [MESSAGE.stream, MESSAGE.request];

const SIGNALS: readonly unknown[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

/**
 * Whether these bytes have the envelope of a message that a page sends. Colyseus must see no other: it looks a type up
 * in a plain object outside any `try`, so one named "constructor" would end the process.
 */
export function isKnownMessage(bytes: Uint8Array): boolean {
  const code = bytes[0];
  if (code === Protocol.ROOM_DATA_BYTES) return TYPES.includes(bytes[1]);
  return bytes.length === 1 && SIGNALS.includes(code);
}
