import type { LevelFile } from '@throughline/sim';
import * as Y from 'yjs';
import { readEdit } from '../document/edit.ts';
import { merge } from '../document/merge.ts';
import { EDITS } from '../document/shared-level.ts';
import { MAX_DOCUMENT_BYTES, RefusedUpdate, TOO_LARGE } from './messages.ts';

/** Page loads that may have edited one document. Yjs can take time in the square of their number. */
const MAX_AUTHORS = 1000;

/** Characters of edits that are checked in one go: a few milliseconds' work. */
const SLICE_LENGTH = 20_000;

/** Accepted updates after which they are kept as one. */
const COMPACT_AFTER = 200;

const malformed = (cause: string): RefusedUpdate => new RefusedUpdate(`An edit was malformed: ${cause}.`);

/** Yjs throws plain errors for bytes that it can't read. */
function refusing<Result>(cause: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof RefusedUpdate ? error : malformed(cause);
  }
}

/**
 * A room's copy of a shared level, which holds valid edits and nothing else. Each method throws a `RefusedUpdate` for bad
 * input, and may be cut short and called again: the copy is then as it was before.
 */
export class RoomCopy {
  /** Null after an update that went in only partly. Yjs can't take one back, so it is then made again. */
  private intact: Y.Doc | null = null;
  private accepted: Uint8Array[] = [];
  private bytes = 0;

  /** True until an editor has brought the level. */
  get isEmpty(): boolean {
    return this.accepted.length === 0;
  }

  /** For an editor whose document has this state vector. */
  welcome(theirs: Uint8Array): { vector: Uint8Array; update: Uint8Array } {
    const { doc } = this;
    const update = refusing('its state vector can’t be read', () => Y.encodeStateAsUpdate(doc, theirs));
    return { vector: Y.encodeStateVector(doc), update };
  }

  /** Checks an update's structure. Returns the checks of its edits, which must all be run before `stage`. */
  checksOf(update: Uint8Array): (() => void)[] {
    if (this.bytes + update.length > MAX_DOCUMENT_BYTES) throw new RefusedUpdate(TOO_LARGE);
    const { structs } = refusing('it is not a Yjs update', () => Y.decodeUpdate(update));
    const authors = new Set([...this.doc.store.clients.keys(), ...structs.map(({ id }) => id.client)]);
    if (authors.size > MAX_AUTHORS) throw new RefusedUpdate(`This level has been opened over ${MAX_AUTHORS} times.`);

    const slices: string[][] = [];
    let length = Infinity;
    for (const text of structs.flatMap(textsIn)) {
      if (length > SLICE_LENGTH) [slices[slices.length], length] = [[], 0];
      slices.at(-1)?.push(text);
      length += text.length;
    }
    return slices.map((texts) => () => {
      if (!texts.every(readEdit)) throw malformed('it sets something that a level can’t hold');
    });
  }

  /**
   * Tries an update. The function that it returns accepts it, and gives what was new in it for the other editors, or null
   * if nothing was. Any other call before that drops the update.
   */
  stage(update: Uint8Array): () => Uint8Array | null {
    const { doc } = this;
    const news: Uint8Array[] = [];
    this.intact = null;
    const note = doc.on('update', (added) => news.push(added));
    refusing('it does not fit the document', () => Y.applyUpdate(doc, update));
    doc.off('update', note);
    if (doc.store.pendingStructs || doc.store.pendingDs) throw malformed('it follows edits that the room has not seen');
    return () => {
      const [added] = news;
      this.intact = doc;
      if (added === undefined) return null;
      this.accepted = this.accepted.length < COMPACT_AFTER ? [...this.accepted, added] : [Y.encodeStateAsUpdate(doc)];
      this.bytes += added.length;
      return added;
    };
  }

  read(): LevelFile {
    return merge(this.doc.getArray<string>(EDITS).map((text) => JSON.parse(text))).file;
  }

  private get doc(): Y.Doc {
    if (this.intact) return this.intact;
    const doc = new Y.Doc();
    for (const update of this.accepted) Y.applyUpdate(doc, update);
    this.intact = doc;
    return doc;
  }
}

function textsIn(struct: Y.Item | Y.GC | Y.Skip): string[] {
  if (!(struct.length >= 1 && struct.length <= MAX_DOCUMENT_BYTES))
    throw malformed('it has an entry of no sound length');
  if (struct instanceof Y.Skip) return [];
  // An item that has a neighbour takes its parent from that, and names none.
  const isInList =
    struct instanceof Y.Item && (struct.parent ?? EDITS) === (EDITS as unknown) && struct.parentSub === null;
  if (isInList && struct.content instanceof Y.ContentDeleted) return [];
  const values: unknown[] = isInList && struct.content instanceof Y.ContentAny ? struct.content.arr : [null];
  if (values.every((value) => typeof value === 'string')) return values;
  throw malformed('it holds something other than a list of edits');
}
