import { join } from 'node:path';
import type { Playable } from '@throughline/campaign';
import { type HostedLevels, PAGES, REFUSAL, type Reach } from '@throughline/netcode';
import compression from 'compression';
import express, { type Application, type ErrorRequestHandler, type RequestHandler } from 'express';
import precompressed from 'express-static-gzip';
import { cachedFor } from '../infra/cache.ts';
import type { Overload } from '../infra/load/overload.ts';
import { REDIS_DOWN } from '../infra/redis-down.ts';
import { listRooms } from '../matchmaking/room-list.ts';
import type { ReplayStore } from '../replays/replay-store.ts';
import { isLoopback } from './addresses.ts';
import { pageSender } from './page.ts';
import { type PreviewServices, previewRoutes } from './preview-routes.ts';
import { replayRoutes } from './replay-routes.ts';
import { staticJsonRoute } from './static-json.ts';

/** Milliseconds for which one reading of the room list answers everyone. In a cluster it fetches every room's listing. */
const ROOM_LIST_MS = 500;

interface Served {
  readonly clientDir: string;
  readonly basePath: string;
  readonly reach: () => Reach;
  readonly replayStore: ReplayStore;
  readonly levels: readonly Playable[];
  /** The routes of profiles, the workshop and boards. */
  readonly api: RequestHandler;
  readonly community: boolean;
  readonly previews: PreviewServices;
  readonly metrics: RequestHandler | null;
  /** Why nobody can be seated, while that is so. */
  readonly whyClosed: () => string | null;
  readonly overload: Overload;
}

export function addRoutes(app: Application, served: Served): void {
  const { clientDir, basePath, reach, replayStore, levels, api, metrics, whyClosed, overload } = served;
  app.disable('x-powered-by');
  app.use(compression({ filter: isWorthCompressing }));
  app.get('/healthz', (_request, response) => {
    const cause = whyClosed() ?? overload.cause;
    // Still 200: a supervisor that restarted the process over this would interrupt the matches that it is running.
    response.set('cache-control', 'no-store').json(cause === null ? { status: 'ok' } : { status: 'closed', cause });
  });
  if (metrics) app.get('/metrics', metrics);
  app.get('/api/reach', (request, response) => {
    const { isLoopbackOnly, lanUrls } = reach();
    // Behind a proxy on this machine every caller looks local, and the host's own network is none of their business.
    const isLocal = isLoopback(request.socket.remoteAddress ?? '') && !request.get('x-forwarded-for');
    response.json({ isLoopbackOnly, lanUrls: isLocal ? lanUrls : [] } satisfies Reach);
  });
  const rooms = cachedFor(ROOM_LIST_MS, listRooms);
  app.get('/api/rooms', async (_request, response) => {
    // With Redis away, the request would wait until it was back.
    const error = whyClosed();
    const listed = error === null ? await rooms().catch(() => null) : null;
    if (listed) response.json({ rooms: listed });
    else response.status(REFUSAL.unavailable).json({ error: error ?? REDIS_DOWN });
  });
  app.use(api);
  app.use('/api/replays', replayRoutes(replayStore));
  const hosted: HostedLevels = { levels: levels.map(({ id, level }) => ({ id, file: level.file })) };
  app.get('/api/levels', staticJsonRoute(hosted));
  app.get(['/level.schema.json', '/manifest.webmanifest', '/sw.js', /^\/icons\/\w+\.png$/], express.static(clientDir));
  // A built asset has its content's hash in its name, so it never changes.
  const serveStatic = { immutable: true, maxAge: '1y', redirect: false };
  const encodings = { enableBrotli: true, orderPreference: ['br'], index: false };
  app.use('/assets', precompressed(join(clientDir, 'assets'), { ...encodings, serveStatic }));
  const sendPage = pageSender(clientDir, basePath, served.community);
  app.use(previewRoutes(served.previews, sendPage));
  app.get(Object.values(PAGES), (request, response) => sendPage(request, response));
  app.use((request, response) => sendPage(request, response.status(404)));
  app.use(plainError);
}

/** The middleware would compress any binary file, but ours are replays, whose blocks are compressed already. */
const isWorthCompressing: typeof compression.filter = (request, response) =>
  response.get('content-type') !== 'application/octet-stream' && compression.filter(request, response);

/** Express's own handler would send the stack trace. */
const plainError: ErrorRequestHandler = (error: { status?: number }, _request, response, _next) => {
  if (response.headersSent) response.destroy();
  else response.sendStatus(error.status ?? 500);
};
