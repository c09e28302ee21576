// What the editor's keys and buttons do to the selection.

import { add, type Vec, vec } from '@throughline/sim';
import { copy, paste } from './model/clipboard.ts';
import { moveAll, turn } from './model/moving.ts';
import { remove } from './model/placing.ts';
import { partsOf } from './model/shapes.ts';
import { turnedTile } from './model/tiles.ts';
import { isPainter, type Tool, type Workbench } from './workbench.ts';

export const TOOL_KEYS = {
  select: 'V',
  wire: 'W',
  ruler: 'M',
  stamp: 'S',
  brush: 'B',
  rectangle: 'X',
  fill: 'F',
} as const;

/** Metres that an arrow key moves the selection, and pixels that it pans when nothing is selected. */
const [NUDGE, PAN] = [0.5, 80];

/** Metres from an element to its duplicate. */
const BESIDE = vec(2, 0);

export const ZOOM_STEP = Math.SQRT2;

const ARROWS: Readonly<Record<string, Vec>> = {
  ARROWLEFT: vec(-1, 0),
  ARROWRIGHT: vec(1, 0),
  ARROWUP: vec(0, 1),
  ARROWDOWN: vec(0, -1),
};

export function deleteSelected(bench: Workbench): void {
  const indices = bench.selection.value;
  bench.revise((old) => remove(old, indices));
}

export function turnSelected(bench: Workbench, way: 1 | -1): void {
  bench.edit((plan) => bench.selection.value.reduce((next, index) => turn(next, index, way), plan));
}

export function duplicateSelected(bench: Workbench): void {
  if (bench.selection.value.length === 0) return;
  const clipping = copy(bench.revision.value, bench.selection.value);
  bench.revise((old) => paste(old, clipping, add(clipping.centre, BESIDE)), true);
}

/** Selects an element and brings it into sight. With none, it shows the level's own fields. */
export function goTo(bench: Workbench, index: unknown): void {
  bench.use('select');
  bench.selection.value = typeof index === 'number' ? [index] : [];
  const [part] = typeof index === 'number' ? partsOf(bench.plan.value, index) : [];
  if (part) bench.view.reveal(part.at);
}

/** Returns whether the key is the editor's. Keys go by their letters, as in any other editor. */
export function obeyKey(bench: Workbench, event: KeyboardEvent): boolean {
  const key = event.key.toUpperCase();
  // A drag works on the plan that it began with, so nothing else may change that.
  if (bench.gesture) {
    if (key === 'ESCAPE') bench.letGo();
    return true;
  }
  if (event.altKey) return false;
  const deed =
    event.ctrlKey || event.metaKey ? withControl(bench, key, event.shiftKey) : plain(bench, key, event.shiftKey);
  deed?.();
  // The browser still copies any words that are selected, such as a file's faults.
  return deed !== undefined && key !== 'C';
}

type Deed = () => unknown;

function withControl(bench: Workbench, key: string, isShifted: boolean): Deed | undefined {
  const { plan, selection, pointer, view } = bench;
  const keep = (): void => {
    if (selection.value.length > 0) bench.clipping = copy(bench.revision.value, selection.value);
  };
  const deeds: Record<string, Deed> = {
    Z: () => (isShifted ? bench.redo() : bench.undo()),
    Y: () => bench.redo(),
    C: keep,
    X() {
      keep();
      deleteSelected(bench);
    },
    V() {
      const { clipping } = bench;
      bench.use('select');
      if (clipping) bench.revise((old) => paste(old, clipping, pointer.value ?? view.centre.value), true);
    },
    D: () => duplicateSelected(bench),
    A() {
      bench.use('select');
      selection.value = [...plan.value.elements.keys()];
    },
  };
  return deeds[key];
}

function plain(bench: Workbench, key: string, isShifted: boolean): Deed | undefined {
  const { plan, selection, view, ruler } = bench;
  const [tool] = Object.entries(TOOL_KEYS).find(([, letter]) => letter === key) ?? [];
  if (tool) return () => bench.use(tool as Tool);
  const arrow = ARROWS[key];
  if (arrow) {
    const by = (metres: number): Vec => vec(arrow.x * metres, arrow.y * metres);
    if (selection.value.length === 0) return () => view.lookAt(add(view.centre.value, by(PAN / view.scale.value)));
    return () => bench.edit((old) => moveAll(old, selection.value, by(NUDGE)));
  }
  const way = isShifted ? -1 : 1;
  const deeds: Record<string, Deed> = {
    DELETE: () => deleteSelected(bench),
    BACKSPACE: () => deleteSelected(bench),
    R() {
      if (isPainter(bench.tool.value)) bench.letter.value = turnedTile(bench.letter.value, way);
      else turnSelected(bench, way);
    },
    N() {
      const count = plan.value.elements.length;
      if (count > 0) goTo(bench, ((selection.value[0] ?? (isShifted ? 0 : -1)) + way + count) % count);
    },
    '0': () => view.fit(plan.value),
    '+': () => view.zoom(ZOOM_STEP),
    '=': () => view.zoom(ZOOM_STEP),
    '-': () => view.zoom(1 / ZOOM_STEP),
    ESCAPE() {
      bench.use('select');
      selection.value = [];
      ruler.value = bench.news.value = null;
    },
  };
  return deeds[key];
}
