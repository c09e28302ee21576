import { batch, signal } from '@preact/signals';
import { type Snapshot, TooFar } from '@throughline/collab';
import { add, type Path, sub, writeLevel, ZERO } from '@throughline/sim';
import { EditError, type LevelDoc, valueAt } from '../../../session/levels/level-doc.ts';
import type { LevelStore } from '../../../session/levels/level-store.ts';
import { noteCredit } from '../../../session/workshop/origins.ts';
import type { FieldDraft } from '../model/drafts.ts';
import type { History } from '../model/history.ts';
import type { Revision } from '../model/revision.ts';
import { EditorState } from '../state/editor-state.ts';
import type { KeptCopy } from './kept-copy.ts';

const LEFT_OUT = 'Together, your edits pass a limit on levels, so the latest of them are left out.';

/**
 * An editor on a shared level. The tools work on a revision as they do alone, and what they make of it is recorded as the
 * difference. So a tool never needs to know that partners have changed the level since it began.
 */
export class SharedEditor extends EditorState {
  /** The present revision, as the shared level knows it. */
  readonly snapshot;
  private readonly steps = signal({ canUndo: false, canRedo: false });
  private readonly levelKey = Symbol();
  private readonly symbols = new Map<string, symbol>();
  private readonly keys = new Map<symbol, string>();
  /** What the last keystroke's edit was made for. It finds its element by index. */
  private typedOn: Snapshot | null = null;
  private isBehind = false;

  constructor(
    levelStore: LevelStore,
    private readonly copy: KeptCopy,
  ) {
    super(levelStore);
    this.snapshot = signal(copy.level.read());
    this.show(this.snapshot.value);
    this.view.fit(this.doc.value);
    this.store(this.doc.value);
    copy.level.doc.on('update', () => {
      this.isBehind = true;
    });
  }

  override get canUndo(): boolean {
    return this.steps.value.canUndo;
  }

  override get canRedo(): boolean {
    return this.steps.value.canRedo;
  }

  /** Shows the edits that have arrived, unless a drag is editing the revision that it began with. */
  update(): void {
    if (this.isBehind && !this.drag?.end) this.catchUp();
  }

  override undo(): void {
    this.commit();
    this.copy.level.undo();
    this.catchUp();
  }

  override redo(): void {
    this.commit();
    this.copy.level.redo();
    this.catchUp();
  }

  override write(path: Path, text: string, change: FieldDraft['change']): void {
    super.write(path, text, change);
    this.typedOn = this.snapshot.value;
  }

  override commit(): boolean {
    const { typedOn } = this;
    if (this.typing.value === null || typedOn === null || typedOn === this.snapshot.value) return super.commit();
    return batch(() => {
      this.show(typedOn);
      const isTaken = super.commit();
      this.catchUp();
      return isTaken;
    });
  }

  protected override moveTo(next: History): void {
    if (next === this.history.value) return;
    const { doc: file, keys, shift = ZERO } = next.present;
    try {
      const revised = { file, keys: keys.map((symbol) => this.keyOf(symbol)), shift };
      // The drag that resizes the level moves the view itself.
      this.show(this.copy.level.revise(this.snapshot.value, revised), false);
    } catch (error) {
      throw error instanceof TooFar ? new EditError('The level can’t grow further that way in this room.') : error;
    }
    this.store(file);
  }

  protected override store(doc: LevelDoc): void {
    const { copy } = this;
    copy.takeStored();
    this.id.value = copy.levelId;
    super.store(doc);
    copy.levelId = this.id.value;
    noteCredit(copy.levelId, copy.level.basedOn);
    if (!copy.save()) this.saving.value = 'refused';
  }

  private catchUp(): void {
    this.isBehind = false;
    const [old, merged] = [this.snapshot.value, this.copy.level.read()];
    // The renderer and the checks work again only for a part that is a new object.
    const rows = merged.file.rows.join() === old.file.rows.join() ? old.file.rows : merged.file.rows;
    const file = writeLevel(merged.file) === writeLevel(old.file) ? old.file : { ...merged.file, rows };
    batch(() => {
      this.show({ ...merged, file });
      if (merged.leftOut > old.leftOut) this.message.value = LEFT_OUT;
      this.store(file);
    });
  }

  /** The selection and the typed text stay with their elements, and the tiles stay still on the screen. */
  private show(snapshot: Snapshot, movesView = true): void {
    const [old, shift] = [this.revision.value, sub(this.snapshot.value.origin, snapshot.origin)];
    const keys = snapshot.keys.map((key) => this.symbolOf(key));
    const present: Revision = { doc: snapshot.file, levelKey: this.levelKey, keys };
    const selection = this.selection.value.map((index) => keys.indexOf(old.keys[index] as symbol));
    const { canUndo, canRedo } = this.copy.level;
    batch(() => {
      this.snapshot.value = snapshot;
      this.history.value = { past: null, present, future: null };
      this.steps.value = { canUndo, canRedo };
      this.selection.value = selection.filter((index) => index >= 0);
      this.typing.value &&= keptOn(present, this.typing.value);
      if (present.doc !== old.doc) this.pending.value = null;
      if (!movesView || (shift.x === 0 && shift.y === 0)) return;
      this.view.lookAt(add(this.view.centre.value, shift));
      this.pointer.value &&= add(this.pointer.value, shift);
      this.ruler.value = null;
    });
  }

  private keyOf(symbol: symbol): string {
    const key = this.keys.get(symbol) ?? this.copy.level.newKey();
    this.keys.set(symbol, key);
    this.symbols.set(key, symbol);
    return key;
  }

  private symbolOf(key: string): symbol {
    const symbol = this.symbols.get(key) ?? Symbol();
    this.keys.set(symbol, key);
    this.symbols.set(key, symbol);
    return symbol;
  }
}

/** Text that is being typed stays in its field even if a partner sets the same one. Null if its element is gone. */
function keptOn({ doc, levelKey, keys }: Revision, draft: FieldDraft): FieldDraft | null {
  const owner = draft.owner === levelKey ? doc : doc.elements[keys.indexOf(draft.owner)];
  return owner ? { ...draft, over: valueAt(owner, draft.path) } : null;
}
