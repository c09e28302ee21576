import { createHash } from 'node:crypto';
import { matchMaker, ServerError } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH, REFUSAL } from '@throughline/netcode';
import { customAlphabet } from 'nanoid';

/** Seconds for which a code is reserved. After that the room's listing holds it, so a killed process leaks no codes. */
const RESERVED_SECONDS = 10;

const randomCode = customAlphabet(CODE_ALPHABET, CODE_LENGTH);

/** A code that no other room has. Colyseus would let a second room of the same id join strangers to the first. */
export async function reserveCode(draw: () => string = randomCode): Promise<string> {
  const code = draw();
  return (await tryReserve(code)) ? code : reserveCode(draw);
}

/** A document always gets the same code, so its link works again when one of its editors reopens a room that has closed. */
export async function reserveCodeOf(documentId: string): Promise<string> {
  const digest = createHash('sha256').update(documentId).digest().subarray(0, CODE_LENGTH);
  const code = Array.from(digest, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
  // Each claim renews the reservation, so editors who keep trying would otherwise never see it end.
  if (!(await matchMaker.presence.hget(keyOf(code), 'claims')) && (await tryReserve(code))) return code;
  throw new ServerError(REFUSAL.unavailable, 'A room for this level is open already; try again in a moment.');
}

const keyOf = (code: string): string => `throughline:code:${code}`;

async function tryReserve(code: string): Promise<boolean> {
  const claims = await matchMaker.presence.hincrbyex(keyOf(code), 'claims', 1, RESERVED_SECONDS);
  return claims === 1 && !(await matchMaker.getRoomById(code));
}
