// The tokens and the password that a page sends when it joins a room.

import { randomToken, TOKEN_BYTES } from '../../lib/random-token.ts';
import { readText, writeText } from '../../lib/storage.ts';

/** Used in place of a code, for any public room with a free seat, or else a new one. Real codes are upper case. */
export const QUICK_MATCH = 'quick';

const BROWSER_KEY = 'throughline.browser';

const keyOf = (code: string): string => `throughline.pass.${code}`;

/** By room code. Where storage is blocked, this keeps a token for as long as the page is open. */
const reconnectTokens = new Map<string, string>();

let offered: { readonly code: string; readonly password: string } | null = null;

/** This tab's token for a room. It is saved before it is sent, since a reload may interrupt a join that has worked. */
export function reconnectTokenFor(code: string): string {
  const token = reconnectTokens.get(code) ?? readText(keyOf(code), 'session') ?? randomToken();
  saveReconnectToken(code, token);
  return token;
}

export function saveReconnectToken(code: string, token: string): void {
  reconnectTokens.set(code, token);
  writeText(keyOf(code), token, 'session');
}

/** The same in every tab, so that a kicked player can't come back in a new one. Undefined if it can't be stored. */
export function browserToken(): string | undefined {
  const saved = readText(BROWSER_KEY) ?? '';
  const token = saved.length === 2 * TOKEN_BYTES ? saved : randomToken();
  return writeText(BROWSER_KEY, token) ? token : undefined;
}

/** For the next attempt at this room only. It is never stored: after that, the room trusts the reconnect token. */
export function offerPassword(code: string, password: string): void {
  offered = { code, password };
}

export function takePassword(code: string | null): string {
  const password = offered?.code === code ? offered.password : '';
  offered = null;
  return password;
}
