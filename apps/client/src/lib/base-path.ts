// The game may be served under a sub-path, so every link, request and look at the address bar goes through here.

/** Empty, or a path such as `/games/throughline`. Every built script lies in the `assets` folder just under it. */
const BASE = import.meta.env.DEV ? '' : new URL(import.meta.url).pathname.replace(/\/assets\/[^/]*$/, '');

/** Where one of the game's own paths, such as `/lab` or `/api/reach`, is on this server. */
export const hrefOf = (path: string): string => BASE + path;

/** The game's own part of the address bar's path: `/` at home, whatever the sub-path. */
export const currentPath = (): string => location.pathname.slice(BASE.length) || '/';

/** The game's whole address, with no slash at the end. */
export const baseUrl = (): string => location.origin + BASE;
