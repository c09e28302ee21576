// What the editor's keys and buttons do to the selection.

import { add, type Vec, vec } from '@throughline/sim';
import { copy, paste } from '../model/clipboard.ts';
import { moveAll, turn } from '../model/moving.ts';
import { remove } from '../model/placing.ts';
import { partsOf } from '../model/shapes.ts';
import { turnedTile } from '../model/tiles.ts';
import { type EditorState, isPainter, type Tool } from './editor-state.ts';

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

export function deleteSelected(editor: EditorState): void {
  const indices = editor.selection.value;
  editor.revise((old) => remove(old, indices));
}

export function turnSelected(editor: EditorState, way: 1 | -1): void {
  editor.edit((doc) => editor.selection.value.reduce((next, index) => turn(next, index, way), doc));
}

export function duplicateSelected(editor: EditorState): void {
  if (editor.selection.value.length === 0) return;
  const clipboard = copy(editor.revision.value, editor.selection.value);
  editor.revise((old) => paste(old, clipboard, add(clipboard.centre, BESIDE)), true);
}

/** Selects an element and scrolls to it. With no index, the inspector shows the level's own fields. */
export function goTo(editor: EditorState, index: unknown): void {
  editor.use('select');
  editor.selection.value = typeof index === 'number' ? [index] : [];
  const [part] = typeof index === 'number' ? partsOf(editor.doc.value, index) : [];
  if (part) editor.view.reveal(part.at);
}

/** Returns whether the key was handled. Shortcuts follow the letter and not the key's position, as in other editors. */
export function handleKey(editor: EditorState, event: KeyboardEvent): boolean {
  const key = event.key.toUpperCase();
  // A drag edits the document that it began with, so no key may change the document until it ends.
  if (editor.drag) {
    if (key === 'ESCAPE') editor.endDrag();
    return true;
  }
  if (event.altKey) return false;
  const action =
    event.ctrlKey || event.metaKey ? withControl(editor, key, event.shiftKey) : plain(editor, key, event.shiftKey);
  action?.();
  // The browser still copies any words that are selected, such as a file's faults.
  return action !== undefined && key !== 'C';
}

type Action = () => unknown;

function withControl(editor: EditorState, key: string, isShifted: boolean): Action | undefined {
  const { doc, selection, pointer, view } = editor;
  const keep = (): void => {
    if (selection.value.length > 0) editor.clipboard = copy(editor.revision.value, selection.value);
  };
  const actions: Record<string, Action> = {
    Z: () => (isShifted ? editor.redo() : editor.undo()),
    Y: () => editor.redo(),
    C: keep,
    X() {
      keep();
      deleteSelected(editor);
    },
    V() {
      const { clipboard } = editor;
      editor.use('select');
      if (clipboard) editor.revise((old) => paste(old, clipboard, pointer.value ?? view.centre.value), true);
    },
    D: () => duplicateSelected(editor),
    A() {
      editor.use('select');
      selection.value = [...doc.value.elements.keys()];
    },
  };
  return actions[key];
}

function plain(editor: EditorState, key: string, isShifted: boolean): Action | undefined {
  const { doc, selection, view, ruler } = editor;
  const [tool] = Object.entries(TOOL_KEYS).find(([, letter]) => letter === key) ?? [];
  if (tool) return () => editor.use(tool as Tool);
  const arrow = ARROWS[key];
  if (arrow) {
    const by = (metres: number): Vec => vec(arrow.x * metres, arrow.y * metres);
    if (selection.value.length === 0) return () => view.lookAt(add(view.centre.value, by(PAN / view.scale.value)));
    return () => editor.edit((old) => moveAll(old, selection.value, by(NUDGE)));
  }
  const way = isShifted ? -1 : 1;
  const actions: Record<string, Action> = {
    DELETE: () => deleteSelected(editor),
    BACKSPACE: () => deleteSelected(editor),
    R() {
      if (isPainter(editor.tool.value)) editor.letter.value = turnedTile(editor.letter.value, way);
      else turnSelected(editor, way);
    },
    N() {
      const count = doc.value.elements.length;
      if (count > 0) goTo(editor, ((selection.value[0] ?? (isShifted ? 0 : -1)) + way + count) % count);
    },
    '0': () => view.fit(doc.value),
    '+': () => view.zoom(ZOOM_STEP),
    '=': () => view.zoom(ZOOM_STEP),
    '-': () => view.zoom(1 / ZOOM_STEP),
    ESCAPE() {
      editor.use('select');
      selection.value = [];
      ruler.value = editor.message.value = null;
    },
  };
  return actions[key];
}
