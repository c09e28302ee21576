// A page that finds its room on another version of the game reloads by itself, and keeps its seat.

import { GAME_VERSION, REFUSAL } from '@throughline/netcode';
import { readText, writeText } from '../../lib/storage.ts';

/** Holds the version from which this tab has reloaded, until it is in a room again. */
const RELOADED_KEY = 'throughline.reloaded';

/** Returns whether the page is reloading. It does so only once, since a cache may serve the same old page again. */
export function reloadIfOutdated(refusal: unknown): boolean {
  if (Object(refusal).code !== REFUSAL.version || readText(RELOADED_KEY, 'session') === GAME_VERSION) return false;
  if (!writeText(RELOADED_KEY, GAME_VERSION, 'session')) return false;
  location.reload();
  return true;
}

/** Call it once the page has been let into a room. */
export function allowReload(): void {
  if (readText(RELOADED_KEY, 'session')) writeText(RELOADED_KEY, '', 'session');
}
