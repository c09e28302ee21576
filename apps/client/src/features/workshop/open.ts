// The ways from a level's page into a room and into the editor. Each rejects with a message for the player.

import { type LevelVersion, workshopLevelId } from '@throughline/netcode';
import type { LevelDetails } from '@throughline/netcode/community';
import { type LevelFile, withoutSolution } from '@throughline/sim';
import { copyOf } from '../../session/levels/level-doc.ts';
import { LevelStore, newId } from '../../session/levels/level-store.ts';
import type { Router } from '../../session/router.ts';
import { activePack } from '../../session/workshop/active-pack.ts';
import { draftsOf, noteOrigin } from '../../session/workshop/origins.ts';

export async function hostLevel(router: Router, { id, version }: LevelVersion, packId: string | null): Promise<void> {
  activePack.value = packId;
  const failure = await router.host({ chamber: workshopLevelId(id, version) });
  if (failure) throw new Error(failure.text);
}

function openInEditor(router: Router, file: LevelFile, origin: Parameters<typeof noteOrigin>[1]): void {
  const store = new LevelStore();
  const id = store.save(newId(), file);
  if (!store.isKept(id))
    throw new Error('This browser’s storage is blocked or full, so it can’t keep a level to edit.');
  noteOrigin(id, origin);
  router.go(`/editor?level=${id}`);
}

/** The copy has no solution, since whoever publishes it must solve it themselves. */
export async function editCopy(router: Router, { id, author }: LevelDetails, file: LevelFile): Promise<void> {
  openInEditor(router, { ...copyOf(withoutSolution(file)), author: file.author ?? author }, { basedOn: id });
}

/** Opens the draft that a level was published from, or if this browser has none, makes one. */
export async function editOwn(router: Router, { id }: LevelDetails, file: LevelFile): Promise<void> {
  const draft = draftsOf(id).find((editorId) => new LevelStore().open(editorId)?.doc);
  if (draft) router.go(`/editor?level=${draft}`);
  else openInEditor(router, file, { publishedAs: id });
}
