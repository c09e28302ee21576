import { matchMaker } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH } from '@throughline/netcode';
import { customAlphabet } from 'nanoid';

/** Seconds for which a code is reserved. After that the room's listing holds it, so a killed process leaks no codes. */
const RESERVED_SECONDS = 10;

const randomCode = customAlphabet(CODE_ALPHABET, CODE_LENGTH);

/** A code that no other room has. Colyseus would let a second room of the same id join strangers to the first. */
export async function reserveCode(draw: () => string = randomCode): Promise<string> {
  const code = draw();
  const claims = await matchMaker.presence.hincrbyex(`throughline:code:${code}`, 'claims', 1, RESERVED_SECONDS);
  return claims === 1 && !(await matchMaker.getRoomById(code)) ? code : reserveCode(draw);
}
