// Colyseus turns each request into a web `Request` outside any `try`, so one that is merely unusual ends the process.

import { type IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { createRouter, matchMaker, type Router, ServerError } from '@colyseus/core';
import { REFUSAL, ROOM_TYPE } from '@throughline/netcode';
import { type Limits, OpenCounts, RATE_SECONDS } from '../infra/limits.ts';
import { type Callers, networkOf, ORIGIN_HEADER } from './callers.ts';
import { dropIfStalled } from './slow-body.ts';

/** Bytes. A request to join holds a version and a claim to a seat, and is kept until the seat is taken. */
const MAX_BODY = 4096;

/** The requests that may be larger. Each route of the API has a limit of its own as well. */
const UPLOAD_PATHS = new RegExp(`^/matchmake/create/${ROOM_TYPE}$|^/api/`);

/** TCP connections that an address may have for each WebSocket allowed: a browser loads a page over six more. */
const SOCKETS_PER_CONNECTION = 8;

const METHODS = new Set(['GET', 'HEAD', 'POST']);

/** The `Retry-After` seconds for each temporary refusal. A restart or a failover takes a few. */
const RETRY_SECONDS: Readonly<Record<number, number>> = { [REFUSAL.tooMany]: RATE_SECONDS, [REFUSAL.unavailable]: 10 };

interface Rules {
  readonly basePath: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly callers: Callers;
  readonly limits: Limits;
}

/** Puts our checks, limits and headers in front of the listeners that Colyseus has added to a listening server. */
export function guardRequests(http: Server, rules: Rules): void {
  const { headers, callers, limits } = rules;
  // The game comes from this same server, so no other origin needs access.
  Object.assign(matchMaker.controller, { DEFAULT_CORS_HEADERS: {}, getCorsHeaders: () => ({}) });

  const [onRequest, onUpgrade] = [takeListeners(http, 'request'), takeListeners(http, 'upgrade')];
  http.on('request', async (request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    addRetryAfter(response);
    dropIfStalled(request);
    try {
      await admit(request, rules);
      onRequest(request, response);
    } catch (error) {
      refuseRequest(request, response, refusalFor(error));
    }
  });
  http.on('upgrade', async (request, socket, head) => {
    // Node takes its own error listener off a socket that asks to upgrade.
    socket.on('error', () => socket.destroy());
    try {
      const caller = await admit(request, rules);
      limits.checkConnections(caller);
      if (socket.destroyed) return;
      limits.connections.add(caller, socket);
      onUpgrade(request, socket, head);
    } catch (error) {
      const { code, message } = refusalFor(error);
      const wait = code in RETRY_SECONDS ? `Retry-After: ${RETRY_SECONDS[code]}\r\n` : '';
      const reply = `HTTP/1.1 ${code} ${STATUS_CODES[code]}\r\n${wait}Connection: close\r\n\r\n${message}`;
      socket.end(reply, () => socket.destroy());
    }
  });

  const sockets = new OpenCounts();
  http.on('connection', (socket: Socket) => {
    const peer = socket.remoteAddress ?? '';
    if (callers.isProxy(peer)) return;
    const caller = networkOf(peer);
    sockets.add(caller, socket);
    if (sockets.of(caller) <= SOCKETS_PER_CONNECTION * limits.settings.maxConnections) return;
    limits.report('sockets', caller);
    socket.destroy();
  });
}

/**
 * The router for matchmaking. Colyseus's own prints a stack trace for each body that it can't read, such as a truncated
 * one.
 */
export function quietRouter(): Router {
  const onError = (error: unknown): Response | undefined => {
    // An `APIError` is a refusal that already has its own message.
    if ((error as Error).name === 'APIError') return undefined;
    const { code, message } = refusalFor(error);
    return Response.json({ code, error: message }, { status: code });
  };
  return createRouter({}, { onError });
}

/** Refusals are written in three places, by Colyseus, Express and us, and each ends in `writeHead`. */
function addRetryAfter(response: ServerResponse): void {
  const { writeHead } = response;
  response.writeHead = (status: number, ...rest: unknown[]): ServerResponse => {
    const seconds = RETRY_SECONDS[status];
    if (seconds !== undefined) response.setHeader('retry-after', seconds);
    return Reflect.apply(writeHead, response, [status, ...rest]);
  };
}

function takeListeners(http: Server, event: string): (...parts: unknown[]) => void {
  const listeners = http.listeners(event);
  http.removeAllListeners(event);
  return (...parts) => {
    for (const listener of listeners) listener.apply(http, parts);
  };
}

/**
 * Checks a request and normalises it for Colyseus and Express. Returns its caller's address, or throws a `ServerError`.
 */
async function admit(request: IncomingMessage, { basePath, callers, limits }: Rules): Promise<string> {
  const { method = '', url = '', headers } = request;
  const caller = callers.of(request);
  request.url = withoutBase(url, basePath);
  // A supervisor may share its address with players, and would take a refusal for a dead process.
  const isHealthCheck = method === 'GET' && request.url === '/healthz' && headers.upgrade === undefined;
  // A service worker fetches every file of the game, and a school's worth of that must not keep anyone out of a room.
  const isForOffline = request.url.startsWith('/assets/') && headers['sec-fetch-dest'] === 'empty';
  if (!isHealthCheck) await limits.spendRequest(caller, isForOffline ? 'offline' : 'play');
  if (!METHODS.has(method)) throw new ServerError(405, 'Only GET, HEAD and POST are served.');
  const { host = '' } = headers;
  if (/[@/\\?#]/.test(host) || !url.startsWith('/') || !URL.canParse(`http://${host}`)) {
    throw new ServerError(400, 'The address or the Host header is not valid.');
  }
  if (headers['transfer-encoding']) throw new ServerError(411, 'A request body needs a Content-Length.');
  const maxBody = UPLOAD_PATHS.test(request.url) ? 1000 * limits.settings.maxUploadKb : MAX_BODY;
  if (Number(headers['content-length']) > maxBody) {
    throw limits.refusal('body', caller, 413, `A request body may hold ${maxBody} bytes at most.`);
  }
  headers[ORIGIN_HEADER] = callers.originOf(request);
  // Chained proxies send a list here, which Colyseus can't read.
  delete headers['x-forwarded-proto'];
  // Colyseus believes this header before any other, whoever sent it.
  headers['x-real-ip'] = caller;
  return caller;
}

/** A proxy may have taken the sub-path off already. */
function withoutBase(url: string, basePath: string): string {
  const rest = url.slice(basePath.length);
  if (!url.startsWith(basePath) || !/^([/?]|$)/.test(rest)) return url;
  return rest.startsWith('/') ? rest : `/${rest}`;
}

/** Any error but a `ServerError` was thrown by Colyseus, on a header that a web `Request` can't hold. */
function refusalFor(error: unknown): ServerError {
  return error instanceof ServerError ? error : new ServerError(400, 'The request is not valid.');
}

function refuseRequest({ method }: IncomingMessage, response: ServerResponse, { code, message }: ServerError): void {
  // Colyseus's client shows the cause of a failed POST only if it comes in this shape.
  const [type, body] =
    method === 'POST' ? ['application/json', JSON.stringify({ code, error: message })] : ['text/plain', message];
  if (response.headersSent) response.destroy();
  else response.writeHead(code, { 'content-type': type, connection: 'close' }).end(body);
}
