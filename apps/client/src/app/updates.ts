// Keeps the game for offline play, and moves the page to a new build at a moment when nothing can be lost.

import { effect, type ReadonlySignal } from '@preact/signals';
import { topDialog } from '../engine/input/menus.ts';
import { hrefOf } from '../lib/base-path.ts';
import { hasRefusedWrite, readText, writeText } from '../lib/storage.ts';
import type { Screen } from '../session/router.ts';
import { fetchFromServer, isServerAway } from '../session/server-api.ts';

/** Milliseconds after starting at which the download for offline play begins, so that it never slows the first load. */
const DOWNLOAD_AFTER_MS = 4000;

/** Milliseconds between looks at the server from the home screen: as a rule, and while it is away or has a new build. */
const CHECK_MS = { usual: 300_000, soon: 10_000 };

/** Milliseconds after which the server counts as away. */
const TIMEOUT_MS = 8000;

/** Milliseconds from one reload of a tab to the next, at the least. During a cluster's upgrade, the builds take turns. */
const RELOAD_GAP_MS = 60_000;

const RELOADED_KEY = 'throughline.updated-at';

/** The page's script. Its name has a hash of every file that it can load, so it names the build. */
const script = (): string => (document.querySelector('script[type=module]') as HTMLScriptElement).src;

/** A page on plain HTTP has no service workers, and a browser may refuse one. The game then just needs its server. */
export function keepForOffline(): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (import.meta.env.DEV || !workers) return;
  setTimeout(async () => {
    const registration = await workers.register(hrefOf('/sw.js')).catch(() => undefined);
    registration?.active?.postMessage(script());
  }, DOWNLOAD_AFTER_MS);
}

/** Whether the server has another build than this page's. */
async function isOutdated(): Promise<boolean> {
  const page = await fetchFromServer('/', { cache: 'no-cache', signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => (response.ok ? response.text() : ''))
    .catch(() => null);
  isServerAway.value = page === null;
  return Boolean(page) && !page?.includes(new URL(script()).pathname);
}

/** Returns whether the page is reloading. It doesn't if it holds anything that is not saved. */
function reloadIfSafe(): boolean {
  // Whatever would ask before the page is left, such as the editor or a video's export, objects to this too.
  const isUnsaved = hasRefusedWrite() || !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  if (isUnsaved || Math.abs(Date.now() - Number(readText(RELOADED_KEY, 'session'))) < RELOAD_GAP_MS) return false;
  if (!writeText(RELOADED_KEY, String(Date.now()), 'session')) return false;
  location.reload();
  return true;
}

/** For a screen whose code could not be loaded, perhaps because the server no longer has this build's. */
export const reloadIfCodeIsGone = async (isStillWanted: () => boolean): Promise<boolean> =>
  import.meta.env.PROD && (await isOutdated()) && isStillWanted() && reloadIfSafe();

/** Only the home screen is reloaded for an update. Any other runs on, with the files that the service worker keeps. */
export function updateAtHome(screen: ReadonlySignal<Screen>): void {
  if (import.meta.env.DEV) return;
  const isHome = (): boolean => screen.peek().kind === 'home';
  const isIdle = (): boolean => isHome() && !topDialog() && !document.activeElement?.matches('input');
  let timer: number | undefined;
  const check = async (): Promise<void> => {
    if (!isHome() || document.hidden) return;
    const isOld = await isOutdated();
    if (isOld && isIdle()) reloadIfSafe();
    clearTimeout(timer);
    timer = window.setTimeout(check, isOld || isServerAway.peek() ? CHECK_MS.soon : CHECK_MS.usual);
  };
  // A page that has just come from the server is up to date, but one that a service worker gave may not be.
  let isFresh = !navigator.serviceWorker?.controller;
  effect(() => {
    if (screen.value.kind === 'home' && !isFresh) void check();
    isFresh = false;
  });
  timer = window.setTimeout(check, CHECK_MS.usual);
  for (const event of ['online', 'offline', 'visibilitychange']) addEventListener(event, check);
}
