import type { SeatClaim } from '@throughline/netcode';
import { randomToken } from '../../../lib/random-token.ts';
import { type ConnectionError, explainLimit, explainRefusal, NO_ANSWER } from '../../../session/connection-error.ts';
import { saveReconnectToken } from '../../../session/online/credentials.ts';
import { joinRoom } from '../../../session/online/join-room.ts';
import type { Router } from '../../../session/router.ts';
import { originOf } from '../../../session/workshop/origins.ts';
import type { EditorState } from '../state/editor-state.ts';
import { KeptCopy } from './kept-copy.ts';
import { forgetOldSharings, listSharings } from './stored.ts';

/** The level that an invitation has just shared, for the next screen. Storage may have refused it. */
let invited: KeptCopy | null = null;

export function takeInvited(code: string): KeptCopy | null {
  const taken = invited?.code === code ? invited : null;
  invited = null;
  return taken;
}

/** Opens a room on the editor's level, and goes there. Returns why it couldn't. */
export async function invite(editor: EditorState, router: Router, left: AbortSignal): Promise<ConnectionError | null> {
  const { id, levelStore } = editor;
  editor.commit();
  // A copy that nobody has edited alone goes back to its room, with any edits that the others have yet to get.
  const old = listSharings().find(
    ({ levelId, savedAt }) => levelId === id.value && savedAt === levelStore.savedAt(levelId),
  );
  if (old) {
    if (!left.aborted) router.replace(`/editor/${old.code}`);
    return null;
  }
  const claim: SeatClaim = { pass: randomToken(), page: randomToken(), attempt: 0, isSecond: false };
  const documentId = randomToken();
  try {
    const room = await joinRoom(null, { claim, edit: documentId });
    if (left.aborted) return room.leave().then(() => null);
    // The room holds the host's seat, and the next screen takes it as it would after a reload.
    void room.leave(false);
    saveReconnectToken(room.roomId, claim.pass);
    forgetOldSharings();
    editor.save();
    const copy = Object.assign(new KeptCopy(room.roomId, levelStore), { documentId, levelId: id.value });
    copy.level.begin(editor.doc.value, originOf(id.value).basedOn);
    copy.save();
    invited = copy;
    router.replace(`/editor/${room.roomId}`);
    return null;
  } catch (error) {
    return explainRefusal(error, NO_ANSWER) ?? explainLimit(error) ?? NO_ANSWER;
  }
}
