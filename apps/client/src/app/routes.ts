import { CHAMBERS, CO_OP_CHAMBERS, type Playable, SANDBOXES, SHOWCASE } from '@throughline/campaign';
import type { PageName } from '@throughline/netcode';
import type { Controls } from '../engine/input/controls.ts';
import type { Stage } from '../engine/render/view/stage.ts';
import { Demo } from '../session/local/demo.ts';
import { Duo } from '../session/local/duo.ts';
import { Solo } from '../session/local/solo.ts';
import { chamberAsked } from '../session/progress/chamber-link.ts';
import { pathTo, type Router, type Screen } from '../session/router.ts';

interface Context {
  readonly router: Router;
  readonly controls: Controls;
  readonly stage: Stage;
  readonly query: URLSearchParams;
}

/** A route gives a promise when its code is loaded on demand. */
type Route = (context: Context) => Screen | Promise<Screen>;

export const notFound = (text: string): Screen => ({ kind: 'error', connectionError: { text, remedy: 'none' } });

const NO_SUCH_CHAMBER = 'There is no chamber of that name.';

/** Lets a reload come back to the same level. */
const keepPlace =
  (router: Router, game: 'solo' | 'duo') =>
  (playing: Playable): void =>
    router.setAddress(pathTo(playing, game));

const editor: Route = async ({ router, controls, stage }) =>
  (await import('../features/editor/pages.tsx')).editorScreen(router, controls, stage);

const replay: Route = async ({ router, controls }) =>
  (await import('../features/replays/pages.tsx')).replayScreen(router, controls);

/** The screen of each page. The lab starts without a router, and the router itself takes a seat in a room. */
export const ROUTES: Readonly<Record<Exclude<PageName, 'lab'>, Route>> = {
  home: () => ({ kind: 'home', source: new Demo(SHOWCASE) }),
  solo({ router, controls, query }) {
    const chamber = chamberAsked(query.get('chamber'), CHAMBERS);
    return chamber
      ? { kind: 'solo', source: new Solo(chamber, controls, keepPlace(router, 'solo')) }
      : notFound(NO_SUCH_CHAMBER);
  },
  duo({ router, controls, query }) {
    const chamber = chamberAsked(query.get('chamber'), CO_OP_CHAMBERS);
    return chamber
      ? { kind: 'duo', source: new Duo(chamber, controls, keepPlace(router, 'duo')) }
      : notFound(NO_SUCH_CHAMBER);
  },
  sandbox({ router, controls, query }) {
    const sandbox = SANDBOXES.find(({ id }) => id === (query.get('level') || id));
    if (sandbox === undefined) return notFound('There is no sandbox of that name.');
    return { kind: 'solo', source: new Solo(sandbox, controls, keepPlace(router, 'solo')) };
  },
  editor,
  sharedLevel: editor,
  room: async ({ router, controls }) => (await import('../features/spectate/pages.tsx')).watchScreen(router, controls),
  rooms: async ({ router }) => (await import('../features/lobby/room-list.tsx')).roomListScreen(router),
  replays: replay,
  openedReplay: replay,
  replay,
};
