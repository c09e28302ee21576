import { type LevelFile, ZERO } from '@throughline/sim';
import * as Y from 'yjs';
import { difference, type Revised } from './difference.ts';
import { type Edit, readEdit } from './edit.ts';
import { merge, type Snapshot } from './merge.ts';

/** The name of the document's only type: a `Y.Array` of edits, each as JSON text. */
export const EDITS = 'edits';

/**
 * One person's copy of a level that is being edited together.
 *
 * Yjs puts everyone's edits in one order, and undo takes an edit out of the list. A `Y.Map` of tiles and fields would
 * forget the value that lost a conflict, so undoing the winner would leave a hole, and a fill would be 100,000 entries.
 */
export class SharedLevel {
  readonly doc = new Y.Doc();
  private readonly edits = this.doc.getArray<unknown>(EDITS);
  private readonly history = new Y.UndoManager(this.edits, { trackedOrigins: new Set([this]), captureTimeout: 0 });
  private parsed = new Map<unknown, Edit>();
  private keysMade = 0;

  /** True until it has been given a level, or has received one. */
  get isEmpty(): boolean {
    return this.edits.length === 0;
  }

  get canUndo(): boolean {
    return this.history.canUndo();
  }

  get canRedo(): boolean {
    return this.history.canRedo();
  }

  /** The id of the workshop level that it began as a copy of, if any. */
  get basedOn(): string | undefined {
    return this.firstEdit.find((change) => change.type === 'credit')?.basedOn;
  }

  private get firstEdit(): Edit {
    const text = this.edits.get(0);
    return this.parsed.get(text) ?? readEdit(text) ?? [];
  }

  /** Gives it its first level, which can't be undone. */
  begin(file: LevelFile, basedOn?: string): void {
    const { edit } = difference(merge([]), { file, keys: file.elements.map(() => this.newKey()), shift: ZERO });
    const credit: Edit = basedOn === undefined ? [] : [{ type: 'credit', basedOn }];
    this.edits.push([JSON.stringify([...credit, ...edit])]);
  }

  /** The level as it was when it was shared. */
  readFirst(): LevelFile {
    return merge([this.firstEdit]).file;
  }

  /** A key that nobody else will give to an element. */
  newKey(): string {
    return `${this.doc.clientID.toString(36)}.${(this.keysMade++).toString(36)}`;
  }

  /** The level with all the edits that have arrived. One that is not valid is skipped. */
  read(): Snapshot {
    const texts = this.edits.toArray();
    this.parsed = new Map(texts.map((text) => [text, this.parsed.get(text) ?? readEdit(text) ?? []]));
    return merge(texts.map((text) => this.parsed.get(text) as Edit));
  }

  /** Records what has been made of a snapshot, however old, as one undo step. Returns that as a snapshot in its turn. */
  revise(before: Snapshot, revised: Revised): Snapshot {
    const { edit, after } = difference(before, revised);
    if (edit.length > 0) this.doc.transact(() => this.edits.push([JSON.stringify(edit)]), this);
    return after;
  }

  /** Takes back this person's last edit, and leaves everyone else's. */
  undo(): void {
    this.history.undo();
  }

  redo(): void {
    this.history.redo();
  }

  /** All of it, for `load`. */
  save(): Uint8Array {
    return Y.encodeStateAsUpdate(this.doc);
  }

  /** Merges a saved copy in. If the bytes can't be read, it throws and takes none of them. */
  load(saved: Uint8Array): void {
    Y.decodeUpdate(saved);
    Y.applyUpdate(this.doc, saved);
  }
}
