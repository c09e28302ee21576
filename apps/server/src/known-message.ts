import { Protocol } from '@colyseus/core';
import { MESSAGE } from '@throughline/netcode';

/** MessagePack's false and true. */
const BOOLEANS: readonly unknown[] = [0xc2, 0xc3];

const SIGNALS: readonly unknown[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

/**
 * Whether these bytes have the envelope of a message that a player sends. Colyseus must see no other: it looks a type up
 * in a plain object outside any `try`, so one named "constructor" would end the process.
 */
export function isKnownMessage(bytes: Uint8Array): boolean {
  const [code, type, value] = bytes;
  if (code === Protocol.ROOM_DATA_BYTES) return type === MESSAGE.stream || type === MESSAGE.talk;
  if (code === Protocol.ROOM_DATA) return type === MESSAGE.restart && bytes.length === 3 && BOOLEANS.includes(value);
  return bytes.length === 1 && SIGNALS.includes(code);
}
