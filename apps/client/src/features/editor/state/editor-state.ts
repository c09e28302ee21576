import { batch, computed, signal } from '@preact/signals';
import { type ElementType, FileError, type Input, type Path, type Vec, writeLevel } from '@throughline/sim';
import { checkDoc, copyOf, EditError, type LevelDoc, newDoc } from '../../../session/levels/level-doc.ts';
import { type LevelStore, newId } from '../../../session/levels/level-store.ts';
import { noteCredit, originOf } from '../../../session/workshop/origins.ts';
import { adviceOn } from '../model/advice.ts';
import type { ClipboardContents } from '../model/clipboard.ts';
import { type FieldDraft, fieldAt, pathOf } from '../model/drafts.ts';
import { type History, historyOf, record, redo, undo } from '../model/history.ts';
import { LinkError } from '../model/link.ts';
import { previewOf } from '../model/preview.ts';
import { type Revision, revised } from '../model/revision.ts';
import { withRidersSeated } from '../model/riders.ts';
import { flightOf, measure, type Ruler } from '../model/ruler.ts';
import { isSamePath } from '../model/shapes.ts';
import type { Stamp } from '../model/stamp.ts';
import { ROCK } from '../model/tiles.ts';
import type { Drag, DragGuide } from './drag.ts';
import { verdictOn } from './solution-check.ts';
import { Viewport } from './viewport.ts';

export const PAINTERS = ['brush', 'rectangle', 'fill'] as const;

export type Tool = 'select' | 'wire' | 'ruler' | 'stamp' | 'place' | (typeof PAINTERS)[number];

export const isPainter = (tool: Tool): boolean => PAINTERS.some((painter) => painter === tool);

/** Whether an error's message is written for the user. */
export const isUserError = (error: unknown): error is Error =>
  error instanceof EditError || error instanceof FileError || error instanceof LinkError;

/** Runs an action. Returns the message of the user error that it threw, or null. */
function refusalOf(action: () => void): string | null {
  try {
    action();
    return null;
  } catch (error) {
    if (!isUserError(error)) throw error;
    return error.message;
  }
}

/** The editor's whole state. It outlives the editor's screen, so the undo history survives a play-test. */
export class EditorState {
  readonly id = signal(newId());
  /** The id of the built-in level that an unedited level is a copy of, or `BLANK`. */
  readonly origin = signal<string | null>(null);
  readonly history = signal(historyOf(newDoc()));
  /** The document as it will be if the current drag ends now. */
  readonly pending = signal<LevelDoc | null>(null);
  readonly selection = signal<readonly number[]>([]);
  readonly tool = signal<Tool>('select');
  readonly letter = signal(ROCK);
  readonly type = signal<ElementType>('cube');
  readonly pointer = signal<Vec | null>(null);
  readonly guide = signal<DragGuide | null>(null);
  readonly ruler = signal<Ruler | null>(null);
  readonly stamp = signal<Stamp | null>(null);
  /** The alert over the level, such as why the last edit was rejected. */
  readonly message = signal<string | null>(null);
  readonly saving = signal<'untouched' | 'saved' | 'refused'>('untouched');
  /** What is being typed into a field. */
  readonly typing = signal<FieldDraft | null>(null);
  /** The rejected text of fields, in every level. */
  private readonly refused = signal<readonly FieldDraft[]>([]);
  /** The undo histories of the levels that were open before, by id. */
  private readonly histories = new Map<string, History>();
  /** The robots that the level is to be published for, once its maker has said. A play-test then has that many. */
  readonly robots = signal<number | null>(null);
  /** The inputs of the last solve in a play-test, by tick and seat, with the `playedTextOf` the level that they solved. */
  readonly lastSolve = signal<{ readonly played: string; readonly ticks: readonly Input[][] } | null>(null);
  /** Whether the Publish dialog is open. It stays so across the play-test that it asks for. */
  readonly isPublishing = signal(false);
  readonly view = new Viewport();
  clipboard: ClipboardContents | null = null;
  /** The drag in progress. */
  drag: Drag | null = null;

  readonly revision = computed(() => this.history.value.present);
  readonly doc = computed(() => this.revision.value.doc);
  /** The refused text that this level's fields hold, with each field's path from the top of the level. */
  readonly refusals = computed(() =>
    this.refused.value.flatMap((draft) => {
      const path = pathOf(this.revision.value, draft);
      return path ? [{ path, draft }] : [];
    }),
  );
  /** Whether a field holds text that is not saved, because the level can't take it. */
  readonly hasRefusedText = computed(() => this.refusals.value.length > 0 || Boolean(this.typing.value?.refusal));
  /** The document that the renderer draws. Changed tiles need a full repaint, so they appear only when the drag ends. */
  readonly shown = computed(() =>
    this.pending.value?.rows === this.doc.value.rows ? this.pending.value : this.doc.value,
  );
  private readonly settled = computed(() => previewOf(this.doc.value));
  readonly problems = computed(() => this.settled.value.problems);
  readonly verdict = verdictOn(computed(() => (this.problems.value.length === 0 ? this.settled.value.level : null)));
  readonly advice = computed(() => adviceOn(this.doc.value, this.settled.value.level));
  readonly preview = computed(() =>
    this.shown.value === this.doc.value ? this.settled.value : previewOf(this.shown.value),
  );
  readonly measured = computed(() => this.ruler.value && measure(this.shown.value, this.ruler.value));
  readonly arcs = computed(() => {
    const [index, second] = this.selection.value;
    const flight = index !== undefined && second === undefined ? flightOf(this.shown.value, index) : undefined;
    return [this.measured.value?.arc ?? [], flight ?? []].flat();
  });

  constructor(readonly levelStore: LevelStore) {
    this.view.fit(this.doc.peek());
  }

  get canUndo(): boolean {
    return this.history.value.past !== null;
  }

  get canRedo(): boolean {
    return this.history.value.future !== null;
  }

  /** Opens a stored level. Returns false if it is missing or unreadable. */
  resume(id: string): boolean {
    this.commit();
    const entry = this.levelStore.open(id);
    if (!entry?.doc) return false;
    // A level that has been open keeps its history, unless another tab has changed it.
    const known = id === this.id.value ? this.history.value : this.histories.get(id);
    const isSame = known && writeLevel(entry.doc) === writeLevel(known.present.doc);
    if (isSame && id === this.id.value) return true;
    this.open(isSame ? known : historyOf(entry.doc), id, entry.isKept ? 'saved' : 'refused');
    return true;
  }

  /** Opens an imported level, and stores it at once. */
  adopt(doc: LevelDoc): void {
    this.start(doc);
    this.save();
  }

  /** Opens and stores a copy of one of the person's own levels. */
  duplicate(id: string, doc: LevelDoc): void {
    this.adopt(copyOf(doc));
    noteCredit(this.id.value, originOf(id).basedOn);
  }

  /** Opens a new level, which is not stored until its first edit. */
  start(doc: LevelDoc, origin: string | null = null): void {
    this.commit();
    this.open(historyOf(doc), newId(), 'untouched', origin);
  }

  private open(history: History, id: string, saving: typeof this.saving.value, origin: string | null = null): void {
    if (this.saving.value !== 'untouched') this.histories.set(this.id.value, this.history.value);
    batch(() => {
      this.id.value = id;
      this.origin.value = origin;
      this.history.value = history;
      this.saving.value = saving;
      this.selection.value = [];
      this.ruler.value = this.message.value = this.robots.value = null;
      this.isPublishing.value = false;
      this.use('select');
      this.view.fit(history.present.doc);
    });
  }

  use(tool: Tool): void {
    this.tool.value = tool;
    this.stamp.value = null;
    this.endDrag();
  }

  /** Ends the drag, and discards its pending edit. */
  endDrag(): void {
    this.drag = this.guide.value = this.pending.value = null;
  }

  /** Applies a change as one undo step. With `selects`, the elements that it adds become the selection. */
  revise(change: (old: Revision) => Revision, selects = false): boolean {
    this.commit();
    const old = this.revision.value;
    return batch(() => {
      this.pending.value = this.message.value = null;
      const refusal = refusalOf(() => this.moveTo(record(this.history.value, change(old))));
      if (refusal !== null) this.message.value = refusal;
      else if (selects) this.selection.value = [...this.doc.value.elements.keys()].slice(old.keys.length);
      return refusal === null;
    });
  }

  /** Like `revise`, for a change that removes no element. */
  edit(change: (doc: LevelDoc) => LevelDoc, selects = false): boolean {
    return this.revise((old) => revised(old, change(old.doc)), selects);
  }

  /** The text that a field holds in place of its value. */
  draftAt(path: Path): FieldDraft | undefined {
    const typing = this.typing.value;
    if (typing && isSamePath(pathOf(this.revision.value, typing) ?? [], path)) return typing;
    return this.refusals.value.find((refusal) => isSamePath(refusal.path, path))?.draft;
  }

  /** Handles a keystroke in a field. The changed level is stored at once, but the undo step waits for `commit`. */
  write(path: Path, text: string, change: FieldDraft['change']): void {
    if (this.draftAt(path) !== this.typing.value) this.commit();
    let doc = this.doc.value;
    const refusal = refusalOf(() => {
      doc = checkDoc(withRidersSeated(doc, change(doc)));
    });
    batch(() => {
      this.forget(path);
      this.typing.value = { ...fieldAt(this.revision.value, path), text, refusal, change };
      this.store(doc);
    });
  }

  /** Makes the typed text an undo step. Returns false if it is rejected, and then its field keeps the text. */
  commit(): boolean {
    const draft = this.typing.value;
    if (draft === null) return true;
    return batch(() => {
      this.typing.value = null;
      const isTaken = this.edit(draft.change);
      if (!isTaken) this.refused.value = [...this.refused.value, draft];
      return isTaken;
    });
  }

  /** Drops what was typed into a field. */
  discard(path: Path): void {
    if (this.draftAt(path) === undefined) return;
    batch(() => {
      this.forget(path);
      this.typing.value = this.message.value = null;
      this.store(this.doc.value);
    });
  }

  private forget(path: Path): void {
    const { owner, path: within } = fieldAt(this.revision.value, path);
    this.refused.value = this.refused.value.filter((old) => old.owner !== owner || !isSamePath(old.path, within));
  }

  undo(): void {
    this.commit();
    this.moveTo(undo(this.history.value));
  }

  redo(): void {
    this.commit();
    this.moveTo(redo(this.history.value));
  }

  save(): void {
    this.commit();
    this.store(this.doc.value);
  }

  protected store(doc: LevelDoc): void {
    const id = this.levelStore.save(this.id.value, doc);
    if (id !== this.id.value) {
      this.message.value = 'Another tab has changed this level, so your work is saved as a copy.';
      noteCredit(id, originOf(this.id.value).basedOn);
    }
    this.id.value = id;
    this.saving.value = this.levelStore.isKept(id) ? 'saved' : 'refused';
  }

  protected moveTo(next: History): void {
    if (next === this.history.value) return;
    batch(() => {
      // The selection holds indices, which may now belong to other elements.
      if (next.present.keys.length !== this.revision.value.keys.length) this.selection.value = [];
      this.history.value = next;
      this.pending.value = null;
      this.store(next.present.doc);
    });
  }
}
