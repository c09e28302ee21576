/** 128 bits, so that nobody guesses another's pass. */
const TOKEN_BYTES = 16;

/** By room code. Where storage is blocked, a pass lasts as long as the page. */
const passes = new Map<string, string>();

const keyOf = (code: string): string => `throughline.pass.${code}`;

/** `crypto.randomUUID` would need HTTPS, which a game on a LAN hasn't got. */
export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The pass with which this tab last sat in a room, or null. */
export function keptPass(code: string): string | null {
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
