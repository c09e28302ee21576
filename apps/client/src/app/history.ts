import { hrefOf } from '../lib/base-path.ts';

/** The one writer of the browser's history. `path` is the game's own, without any sub-path. */
export function setAddress(path: string, how: 'replace' | 'push' = 'replace'): void {
  history[how === 'push' ? 'pushState' : 'replaceState'](null, '', hrefOf(path));
}
