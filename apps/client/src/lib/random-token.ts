/** 128 bits, so that nobody can guess one. */
export const TOKEN_BYTES = 16;

/** In hexadecimal. `crypto.randomUUID` would need HTTPS, which a game on a LAN hasn't got. */
export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
