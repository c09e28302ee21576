import type { Presence } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH } from '@throughline/netcode';
import { customAlphabet } from 'nanoid';

const CODES_IN_USE = 'room-codes';

const randomCode = customAlphabet(CODE_ALPHABET, CODE_LENGTH);

/** A code that no other room has. Colyseus would let a second room of the same id join strangers to the first. */
export async function reserveCode(presence: Presence): Promise<string> {
  const code = randomCode();
  return (await presence.hincrby(CODES_IN_USE, code, 1)) === 1 ? code : reserveCode(presence);
}

export async function releaseCode(presence: Presence, code: string): Promise<void> {
  await presence.hdel(CODES_IN_USE, code);
}
