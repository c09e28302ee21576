import { batch, computed, signal } from '@preact/signals';
import { type ElementType, FileError, type Vec, writeLevel } from '@throughline/sim';
import type { Gesture } from './gestures.ts';
import { adviceOn } from './model/advice.ts';
import { type History, historyOf, record, redo, undo } from './model/history.ts';
import { LinkError } from './model/link.ts';
import type { Clipping } from './model/placing.ts';
import { newPlan, type Plan, Refused } from './model/plan.ts';
import { previewOf } from './model/preview.ts';
import { flightOf, measure, type Ruler } from './model/ruler.ts';
import { newId, type Shelf } from './model/shelf.ts';
import type { Stamp } from './model/stamp.ts';
import { ROCK } from './model/tiles.ts';
import { Viewport } from './viewport.ts';

export const PAINTERS = ['brush', 'rectangle', 'fill'] as const;

export type Tool = 'select' | 'wire' | 'ruler' | 'stamp' | 'place' | (typeof PAINTERS)[number];

export const isPainter = (tool: Tool): boolean => PAINTERS.some((painter) => painter === tool);

/** What a drag shows besides its edit: a box, or a wire on its way from an element. */
export interface Sketch {
  readonly from: Vec;
  readonly to: Vec;
  readonly wireFrom?: number;
}

/** Whether an error is one of those that are meant for the builder to read. */
export const isTold = (error: unknown): error is Error =>
  error instanceof Refused || error instanceof FileError || error instanceof LinkError;

/** All that the editor holds. It outlives the editor's screen, so a play-test costs no undo. */
export class Workbench {
  readonly id = signal(newId());
  readonly history = signal(historyOf(newPlan()));
  /** The edit that letting go would make. */
  readonly pending = signal<Plan | null>(null);
  readonly selection = signal<readonly number[]>([]);
  readonly tool = signal<Tool>('select');
  readonly letter = signal(ROCK);
  readonly type = signal<ElementType>('cube');
  readonly pointer = signal<Vec | null>(null);
  readonly sketch = signal<Sketch | null>(null);
  readonly ruler = signal<Ruler | null>(null);
  readonly stamp = signal<Stamp | null>(null);
  /** Why the last thing asked for was not done, or else something that the builder should know. */
  readonly news = signal<string | null>(null);
  readonly saving = signal<'untouched' | 'saved' | 'refused'>('untouched');
  readonly view = new Viewport();
  clipping: Clipping | null = null;
  /** The drag that is going on. */
  gesture: Gesture | null = null;

  readonly plan = computed(() => this.history.value.plan);
  /** What the game's renderer draws. New tiles cost it a whole new picture, so they wait until they are let go. */
  readonly shown = computed(() =>
    this.pending.value?.rows === this.plan.value.rows ? this.pending.value : this.plan.value,
  );
  private readonly settled = computed(() => previewOf(this.plan.value));
  readonly problems = computed(() => this.settled.value.problems);
  readonly advice = computed(() => adviceOn(this.plan.value, this.settled.value.level));
  readonly preview = computed(() =>
    this.shown.value === this.plan.value ? this.settled.value : previewOf(this.shown.value),
  );
  readonly measured = computed(() => this.ruler.value && measure(this.shown.value, this.ruler.value));
  readonly arcs = computed(() => {
    const [index, second] = this.selection.value;
    const flight = index !== undefined && second === undefined ? flightOf(this.shown.value, index) : undefined;
    return [this.measured.value?.arc ?? [], flight ?? []].flat();
  });

  constructor(readonly shelf: Shelf) {}

  /** Takes up one of the builder's levels. False if there is none by that id that can be read. */
  resume(id: string): boolean {
    const entry = this.shelf.open(id);
    if (!entry?.plan) return false;
    // The level that is open keeps its history, unless another tab has changed it.
    const isOpen = id === this.id.value && writeLevel(entry.plan) === writeLevel(this.plan.value);
    if (!isOpen) this.start(entry.plan, id, entry.isKept ? 'saved' : 'refused');
    return true;
  }

  /** Takes up a level from elsewhere, and shelves it at once. */
  adopt(plan: Plan): void {
    this.start(plan);
    this.save();
  }

  /** It goes on the shelf at its first edit. */
  start(plan: Plan, id = newId(), saving: typeof this.saving.value = 'untouched'): void {
    batch(() => {
      this.id.value = id;
      this.history.value = historyOf(plan);
      this.saving.value = saving;
      this.selection.value = [];
      this.ruler.value = this.news.value = null;
      this.use('select');
      this.view.fit(plan);
    });
  }

  use(tool: Tool): void {
    this.tool.value = tool;
    this.stamp.value = null;
    this.letGo();
  }

  /** Ends a drag, and drops whatever it has not made. */
  letGo(): void {
    this.gesture = this.sketch.value = this.pending.value = null;
  }

  /** Runs something that may be refused, and then says why. Returns whether it went through. */
  private attempt(deed: () => void): boolean {
    try {
      deed();
      return true;
    } catch (error) {
      if (!isTold(error)) throw error;
      this.news.value = error.message;
      return false;
    }
  }

  /** Makes one step of the history. With `selects`, what it adds becomes the selection. */
  edit(change: (plan: Plan) => Plan, selects = false): boolean {
    const old = this.plan.value;
    return batch(() => {
      this.pending.value = this.news.value = null;
      const isDone = this.attempt(() => this.moveTo(record(this.history.value, change(old))));
      if (isDone && selects) this.selection.value = [...this.plan.value.elements.keys()].slice(old.elements.length);
      return isDone;
    });
  }

  undo(): void {
    this.moveTo(undo(this.history.value));
  }

  redo(): void {
    this.moveTo(redo(this.history.value));
  }

  save(): void {
    const id = this.shelf.save(this.id.value, this.plan.value);
    if (id !== this.id.value) this.news.value = 'Another tab has changed this level, so your work is saved as a copy.';
    this.id.value = id;
    this.saving.value = this.shelf.isKept(id) ? 'saved' : 'refused';
  }

  private moveTo(next: History): void {
    if (next === this.history.value) return;
    batch(() => {
      // The selection is by place in the list, which now means something else.
      if (next.plan.elements.length !== this.plan.value.elements.length) this.selection.value = [];
      this.history.value = next;
      this.pending.value = null;
      this.save();
    });
  }
}
