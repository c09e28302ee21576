// The workshop's addresses: /workshop, /level/ID, /pack/ID, /pack/new, /contests and /contest/ID.
// /solo?level=ID and /duo?level=ID play a level.

import type { Playable } from '@throughline/campaign';
import { currentPath } from '../../lib/base-path.ts';
import type { Router, Screen } from '../../session/router.ts';
import { activePack } from '../../session/workshop/active-pack.ts';
import { fetchPlayable } from '../../session/workshop/playables.ts';
import { browsingIn } from '../../widgets/workshop/filters.tsx';
import { ContestsPage } from './contests/contest-list.tsx';
import { ContestPage } from './contests/contest-page.tsx';
import { LevelPage } from './level-page.tsx';
import { PackEditor } from './pack-editor.tsx';
import { PackPage } from './pack-page.tsx';
import { WorkshopPage } from './workshop-page.tsx';

const versionIn = (query: URLSearchParams): number | undefined => Number(query.get('version')) || undefined;

export function workshopScreen(router: Router, query: URLSearchParams): Screen {
  const [, page, id = ''] = currentPath().split('/');
  // Each visit starts afresh, even from one level's page to another's.
  const key = location.href;
  const view =
    page === 'level' ? (
      <LevelPage key={key} router={router} id={id} version={versionIn(query)} packId={query.get('pack')} />
    ) : page === 'contest' ? (
      <ContestPage key={key} router={router} id={id} />
    ) : page === 'contests' ? (
      <ContestsPage key={key} router={router} />
    ) : page === 'workshop' ? (
      <WorkshopPage key={key} router={router} asked={browsingIn(query)} />
    ) : id === 'new' ? (
      <PackEditor key={key} router={router} pack={null} cancel={() => router.replace('/workshop?view=packs')} />
    ) : (
      <PackPage key={key} router={router} id={id} />
    );
  return { kind: 'page', view };
}

/** The screen that `play` makes of the level in a query, or one that says why there is none. */
export function playScreen(query: URLSearchParams, play: (playable: Playable) => Screen): Promise<Screen> {
  activePack.value = query.get('pack');
  return fetchPlayable(query.get('level') ?? '', versionIn(query)).then(play, ({ message, status }) => ({
    kind: 'error',
    connectionError: { text: message, remedy: status === 404 || status === 400 ? 'none' : 'reload' },
  }));
}
