/**
 * A page may load and talk to this server, and nothing else: no inline script or style, no `eval`, no `data:` URL.
 * Nothing here asks for HTTPS, because a game on a LAN has none.
 */
const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font', 'connect'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Sent with every response. */
export const HEADERS: Readonly<Record<string, string>> = {
  'content-security-policy': POLICY,
  'x-content-type-options': 'nosniff',
  // A room's address is all that it takes to join it.
  'referrer-policy': 'no-referrer',
};
