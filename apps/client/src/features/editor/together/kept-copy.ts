import { SharedLevel } from '@throughline/collab';
import { strFromU8, strToU8 } from 'fflate';
import type { LevelDoc } from '../../../session/levels/level-doc.ts';
import { LevelStore, newId } from '../../../session/levels/level-store.ts';
import { forgetSharing, readSharing, type StoredSharing, writeSharing } from './stored.ts';

/** Nobody can undo a partner's edits, so this is the way back from them. Null if the history can't be read. */
export function levelAsFirstShared(code: string): LevelDoc | null {
  const { level } = new KeptCopy(code, new LevelStore());
  return level.isEmpty ? null : level.readFirst();
}

/** Keeps a shared level in this browser, so that edits made with no connection outlast the page. */
export class KeptCopy {
  readonly level = new SharedLevel();
  /** Empty until the room has said it. */
  documentId = '';
  /** The id of its copy among the person's own levels. */
  levelId = newId();
  wasGuarded = false;
  /** What this page last read or wrote. Anything else in storage is another tab's. */
  private seen: StoredSharing | undefined;
  private encoded: string | null = null;

  constructor(
    readonly code: string,
    private readonly levelStore: LevelStore,
  ) {
    this.level.doc.on('update', () => {
      this.encoded = null;
    });
    this.takeStored();
  }

  /** Merges in what an earlier page or another tab has kept. Call it before saving the copy. */
  takeStored(): void {
    const stored = readSharing(this.code);
    if (stored === undefined || (stored.savedAt === this.seen?.savedAt && stored.update === this.seen.update)) return;
    if (this.documentId !== '' && stored.documentId !== this.documentId) return;
    try {
      this.level.load(strToU8(atob(stored.update), true));
    } catch {
      // The level's own copy has every edit, and is left as it is.
      return;
    }
    [this.seen, this.documentId, this.wasGuarded] = [stored, stored.documentId, stored.wasGuarded];
    // A copy that has been edited alone since is a level of its own by now.
    const isUnchanged = this.levelStore.savedAt(stored.levelId) === stored.savedAt;
    if (isUnchanged && this.levelStore.open(stored.levelId)?.doc) this.levelId = stored.levelId;
  }

  /** Call it after saving the copy. Returns false if storage refused. */
  save(): boolean {
    const { code, documentId, levelId, wasGuarded } = this;
    this.encoded ??= btoa(strFromU8(this.level.save(), true));
    const savedAt = this.levelStore.savedAt(levelId) ?? 0;
    const sharing = { documentId, levelId, savedAt, wasGuarded, update: this.encoded };
    const isSaved = writeSharing(code, sharing);
    if (isSaved) this.seen = sharing;
    return isSaved;
  }

  /** The copy stays, as an ordinary level. */
  forget(): void {
    forgetSharing(this.code);
  }
}
