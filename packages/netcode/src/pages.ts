/** The paths that the browser app draws itself, as Express patterns. The server answers each with the app's one page. */
export const PAGES = {
  home: '/',
  solo: '/solo',
  duo: '/duo',
  sandbox: '/sandbox',
  lab: '/lab',
  editor: '/editor',
  editTogether: '/editor/:code',
  sharedLevel: '/play',
  room: '/r/:code',
  rooms: '/rooms',
  replays: '/replays',
  openedReplay: '/replay',
  replay: '/replay/:id',
  workshop: '/workshop',
  level: '/level/:id',
  pack: '/pack/:id',
  contests: '/contests',
  contest: '/contest/:id',
  profile: '/profile',
  admin: '/admin',
} as const;

/** The name of a `meta` tag that the page has on a server whose community is off. */
export const NO_COMMUNITY_META = 'throughline-no-community';

export type PageName = keyof typeof PAGES;

/** Which page a path is, with or without a slash at its end. */
export function pageAt(path: string): PageName | undefined {
  const matches = (pattern: string): boolean => new RegExp(`^${pattern.replace(/:\w+/, '[^/]+')}/?$`).test(path);
  return (Object.keys(PAGES) as PageName[]).find((name) => matches(PAGES[name]));
}
