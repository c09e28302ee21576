// Colyseus turns each request into a web `Request` outside any `try`, so one that is merely unusual ends the process.

import type { IncomingMessage, RequestListener, Server } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { LIMITS } from '@throughline/sim';
import { HEADERS } from './headers.ts';

/** Bytes. A request to join holds a version and a claim to a seat. */
const MAX_BODY = 4096;

/** Bytes. A request to open a room may also hold a level's text, which JSON's escapes can make twice as long. */
const MAX_CREATING_BODY = MAX_BODY + 2 * LIMITS.fileBytes;

const METHODS = new Set(['GET', 'HEAD', 'POST']);

/** Puts a check, and our headers, in front of the listeners that Colyseus has added to a listening server. */
export function guardRequests(http: Server): void {
  // The game comes from this same server, so no other origin needs access.
  Object.assign(matchMaker.controller, { DEFAULT_CORS_HEADERS: {}, getCorsHeaders: () => ({}) });

  const listeners = http.listeners('request') as RequestListener[];
  http.removeAllListeners('request').on('request', (request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    const refusal = refusalOf(request);
    if (refusal) {
      response.writeHead(refusal.status, { 'content-type': 'text/plain', connection: 'close' }).end(refusal.cause);
      return;
    }
    // Chained proxies send a list here, and nothing of ours reads it.
    delete request.headers['x-forwarded-proto'];
    for (const listener of listeners) listener(request, response);
  });
}

function refusalOf({ method = '', url = '', headers }: IncomingMessage): { status: number; cause: string } | null {
  if (!METHODS.has(method)) return { status: 405, cause: 'Only GET, HEAD and POST are served.' };
  const { host = '' } = headers;
  if (/[@/\\?#]/.test(host) || !url.startsWith('/') || !URL.canParse(`http://${host}`)) {
    return { status: 400, cause: 'The address or the Host header is not valid.' };
  }
  if (headers['transfer-encoding']) return { status: 411, cause: 'A request body needs a Content-Length.' };
  const most = url.includes('/matchmake/create/') ? MAX_CREATING_BODY : MAX_BODY;
  return Number(headers['content-length']) > most
    ? { status: 413, cause: `A request body may hold ${most} bytes at most.` }
    : null;
}
