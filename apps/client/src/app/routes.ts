import { CONTENTS, loadChamber, type Playable, SHOWCASE } from '@throughline/campaign';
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

/** Lets a reload come back to the same level. Call it before loading one, since the player may move on meanwhile. */
function keepPlace(router: Router, game: 'solo' | 'duo'): (playing: Playable) => void {
  let expected = location.href;
  return (playing) => {
    if (location.href !== expected) return;
    router.setAddress(pathTo(playing, game));
    expected = location.href;
  };
}

const editor: Route = async ({ router, controls, stage }) =>
  (await import('../features/editor/pages.tsx')).editorScreen(router, controls, stage);

const replay: Route = async ({ router, controls, stage }) =>
  (await import('../features/replays/pages.tsx')).replayScreen(router, controls, stage);

const loadWorkshop = (): Promise<typeof import('../features/workshop/pages.tsx')> =>
  import('../features/workshop/pages.tsx');

const workshop: Route = async ({ router, query }) => (await loadWorkshop()).workshopScreen(router, query);

/** The screen of each page. The lab starts without a router, and the router itself takes a seat in a room. */
export const ROUTES: Readonly<Record<Exclude<PageName, 'lab'>, Route>> = {
  home: () => ({ kind: 'home', source: new Demo(SHOWCASE) }),
  async solo({ router, controls, query }) {
    const onEnter = keepPlace(router, 'solo');
    if (query.has('level')) {
      return (await loadWorkshop()).playScreen(query, (level) => ({
        kind: 'solo',
        source: new Solo(level, controls, onEnter),
      }));
    }
    const chamber = chamberAsked(query.get('chamber'), CONTENTS);
    return chamber
      ? { kind: 'solo', source: new Solo(await loadChamber(chamber), controls, onEnter) }
      : notFound(NO_SUCH_CHAMBER);
  },
  async duo({ router, controls, query }) {
    const onEnter = keepPlace(router, 'duo');
    if (query.has('level')) {
      return (await loadWorkshop()).playScreen(query, (level) => ({
        kind: 'duo',
        source: new Duo(level, controls, onEnter),
      }));
    }
    const chamber = chamberAsked(
      query.get('chamber'),
      CONTENTS.filter(({ players }) => players > 1),
    );
    return chamber
      ? { kind: 'duo', source: new Duo(await loadChamber(chamber), controls, onEnter) }
      : notFound(NO_SUCH_CHAMBER);
  },
  async sandbox({ router, controls, query }) {
    const onEnter = keepPlace(router, 'solo');
    const { SANDBOXES } = await import('@throughline/campaign/sandboxes');
    const sandbox = SANDBOXES.find(({ id }) => id === (query.get('level') || id));
    if (sandbox === undefined) return notFound('There is no sandbox of that name.');
    return { kind: 'solo', source: new Solo(sandbox, controls, onEnter) };
  },
  editor,
  editTogether: async ({ router, controls, stage }) =>
    (await import('../features/editor/together/pages.tsx')).togetherScreen(router, controls, stage),
  sharedLevel: editor,
  room: async ({ router, controls }) => (await import('../features/spectate/pages.tsx')).watchScreen(router, controls),
  rooms: async ({ router }) => (await import('../features/lobby/room-list.tsx')).roomListScreen(router),
  replays: replay,
  workshop,
  level: workshop,
  pack: workshop,
  contests: workshop,
  contest: workshop,
  profile: async ({ router }) => (await import('../features/profile/profile-page.tsx')).profileScreen(router),
  admin: async ({ router, query }) => (await import('../features/admin/admin-page.tsx')).adminScreen(router, query),
  openedReplay: replay,
  replay,
};
