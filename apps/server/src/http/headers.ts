import { GAME_VERSION, SERVER_HEADER } from '@throughline/netcode';

/**
 * Sent with every response. A page may load and talk to this server, and nothing else: no inline script or style, no
 * `eval`, no `data:` URL. In a cluster it may also open a WebSocket to any port of `clusterHost`, where its room may be.
 * Nothing here asks for HTTPS, because a game on a LAN has none.
 */
export function securityHeaders(clusterHost: string | null): Readonly<Record<string, string>> {
  const policy = [
    "default-src 'none'",
    ...['script', 'style', 'img', 'font', 'manifest'].map((kind) => `${kind}-src 'self'`),
    `connect-src 'self'${clusterHost === null ? '' : ` ws://${clusterHost}:* wss://${clusterHost}:*`}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    [SERVER_HEADER]: GAME_VERSION,
    'content-security-policy': policy.join('; '),
    'x-content-type-options': 'nosniff',
    'cross-origin-resource-policy': 'same-origin',
    // A room's address is all that it takes to join it.
    'referrer-policy': 'no-referrer',
  };
}
