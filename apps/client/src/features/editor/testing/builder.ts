import { vec } from '@throughline/sim';
import { vi } from 'vitest';
import { fakeStorage } from '../../../lib/testing/fake-storage.ts';
import { LevelStore } from '../../../session/levels/level-store.ts';
import { beginDrag } from '../canvas/drags.ts';
import { setField } from '../model/setting.ts';
import { handleKey } from '../state/commands.ts';
import { EditorState } from '../state/editor-state.ts';

const SCALE = 24;

/** Drives an `EditorState` as the page does, with presses, drags and keys. Places are in metres. */
export class Builder {
  constructor(storage = fakeStorage()) {
    vi.stubGlobal('localStorage', storage);
    this.editor = new EditorState(new LevelStore());
    this.editor.view.scale.value = SCALE;
  }

  get doc() {
    return this.editor.doc.value;
  }

  get last() {
    return this.doc.elements.at(-1);
  }

  drag(from, to = from, { shiftKey = false, altKey = false, isOtherButton = false } = {}) {
    const sampleAt = ([x, y]) => ({ point: vec(x, y), pixel: vec(x * SCALE, -y * SCALE), shiftKey, altKey });
    this.editor.view.scale.value = SCALE;
    const drag = beginDrag(this.editor, sampleAt(from), isOtherButton);
    drag.move?.(sampleAt(to));
    drag.end?.(sampleAt(to));
    this.editor.endDrag();
  }

  use(tool, from, to, keys) {
    if (this.editor.tool.value !== tool) this.editor.use(tool);
    this.drag(from, to, keys);
  }

  paint(tool, letter, from, to) {
    this.editor.letter.value = letter;
    this.use(tool, from, to);
  }

  place(type, at) {
    this.editor.type.value = type;
    this.use('place', at);
  }

  /** Such as "r" or "Control+z", with the pointer at a place. */
  press(keys, [x, y] = [0, 0]) {
    this.editor.pointer.value = vec(x, y);
    const key = keys.split('+').at(-1);
    handleKey(this.editor, { key, ctrlKey: keys.includes('Control+'), shiftKey: keys.includes('Shift+') });
  }

  select(...indices) {
    this.editor.selection.value = indices;
  }

  /** Leaves text in a field, with no Enter. */
  type(path, value) {
    this.editor.write(path, String(value), (doc) => setField(doc, path, value));
  }

  set(path, value) {
    return this.editor.edit((doc) => setField(doc, path, value));
  }
}
