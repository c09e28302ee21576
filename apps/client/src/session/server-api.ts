import { signal } from '@preact/signals';
import { SERVER_HEADER } from '@throughline/netcode';
import { hrefOf } from '../lib/base-path.ts';

/** Whether the home screen's last look for the server found none. */
export const isServerAway = signal(false);

/** Why a request got no answer, as a sentence. */
export const whyNoAnswer = (): string =>
  globalThis.navigator?.onLine === false
    ? 'There is no connection; this needs one, but playing on this machine doesn’t.'
    : 'The server did not answer; check that it is still running.';

/** An answer from a proxy, a tunnel or a network's login page. Its status and body say nothing about the game. */
export class ProxyError extends Error {
  constructor(readonly status: number) {
    super(`A proxy answered with status ${status}.`);
  }
}

/** `fetch` for one of the server's routes. Throws a `ProxyError` if something else answers. */
export async function fetchFromServer(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(hrefOf(path), init);
  if (!response.headers.has(SERVER_HEADER)) throw new ProxyError(response.status);
  return response;
}
