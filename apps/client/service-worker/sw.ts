// Lets the game open with no connection. It answers only for the game's pages and built files, and a page always comes
// from the server while there is one, so a reload never shows an old build.

import { pageAt, SERVER_HEADER } from '@throughline/netcode/http';
import { BuildCache, SHELL } from './build-cache.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string }[] };

/** Milliseconds for which a page waits for a server that neither answers nor refuses. */
const PATIENCE_MS = 4000;

const { scope } = self.registration;
const files = self.__WB_MANIFEST.map(({ url }) => new URL(url, scope).href);
const build = new BuildCache(scope, files);

// It takes over at once, which is safe because the files of the builds that open pages run are kept.
self.addEventListener('install', (event) => event.waitUntil(build.download().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(Promise.all([self.clients.claim(), build.trim()])));

// Each page sends its script's address once it has started.
self.addEventListener('message', (event) => event.waitUntil(dropUnusedBuilds(String(event.data))));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length - 1);
  if (request.mode === 'navigate') {
    if (pageAt(path)) event.respondWith(pageFor(request));
  } else if (path.startsWith('/assets/') || files.includes(request.url)) {
    event.respondWith(build.find(request.url).then((kept) => kept ?? fetch(request)));
  }
});

async function pageFor(request: Request): Promise<Response> {
  const answer = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([answer, late]).catch(() => null);
  // A proxy or a tunnel whose server is away answers by itself. Its redirect or its request to sign in must get through.
  const isAway =
    !response || (!response.headers.has(SERVER_HEADER) && (response.status === 404 || response.status >= 500));
  return (isAway && (await build.find(scope + SHELL))) || answer;
}

async function dropUnusedBuilds(script: string): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.length === 1) await build.dropOlderWithout(script);
}
