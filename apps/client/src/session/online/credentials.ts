// What a page shows at a room's door.

/** In place of a code: any public room with a free seat, or else a new one. No code is in lower case. */
export const QUICK_MATCH = 'quick';

/** 128 bits, so that nobody guesses another's pass. */
const TOKEN_BYTES = 16;

/** By room code. Where storage is blocked, a pass lasts as long as the page. */
const passes = new Map<string, string>();

const BROWSER_KEY = 'throughline.browser';

let offered: { readonly code: string; readonly password: string } | null = null;

const keyOf = (code: string): string => `throughline.pass.${code}`;

/** `crypto.randomUUID` would need HTTPS, which a game on a LAN hasn't got. */
export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** This tab's pass for a room, kept before it is shown: the server may have taken it by the time a reload cuts in. */
export function passFor(code: string): string {
  const pass = keptPass(code) ?? randomToken();
  keepPass(code, pass);
  return pass;
}

function keptPass(code: string): string | null {
  try {
    return passes.get(code) ?? sessionStorage.getItem(keyOf(code));
  } catch {
    return null;
  }
}

export function keepPass(code: string, pass: string): void {
  passes.set(code, pass);
  try {
    sessionStorage.setItem(keyOf(code), pass);
  } catch {
    // Only a reload needs it there.
  }
}

/** The same in every tab, so that a kick outlasts the one that it closed. There is none where storage is blocked. */
export function browserToken(): string | undefined {
  try {
    const kept = localStorage.getItem(BROWSER_KEY) ?? '';
    const token = kept.length === 2 * TOKEN_BYTES ? kept : randomToken();
    localStorage.setItem(BROWSER_KEY, token);
    return token;
  } catch {
    return undefined;
  }
}

/** For the next try at this room only. It is never stored: from then on the room knows the pass. */
export function offerPassword(code: string, password: string): void {
  offered = { code, password };
}

export function takePassword(code: string | null): string {
  const password = offered?.code === code ? offered.password : '';
  offered = null;
  return password;
}
