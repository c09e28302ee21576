import { vec } from '@throughline/sim';
import { LevelStore } from '../../../session/levels/level-store.ts';
import { obeyKey } from '../commands.ts';
import { begin } from '../gestures.ts';
import { setField } from '../model/setting.ts';
import { Workbench } from '../workbench.ts';

/** A browser's storage, which refuses every write while it `isFull`. */
export function fakeStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (this.isFull) throw new Error('The quota has been exceeded.');
      items.set(key, value);
    },
  };
}

const SCALE = 24;

/** Works a workbench as the page does, with presses, drags and keys. Places are in metres. */
export class Builder {
  constructor(storage = fakeStorage()) {
    this.bench = new Workbench(new LevelStore(() => storage));
    this.bench.view.scale.value = SCALE;
  }

  get plan() {
    return this.bench.plan.value;
  }

  get last() {
    return this.plan.elements.at(-1);
  }

  drag(from, to = from, { shiftKey = false, altKey = false, isOtherButton = false } = {}) {
    const touchAt = ([x, y]) => ({ point: vec(x, y), pixel: vec(x * SCALE, -y * SCALE), shiftKey, altKey });
    this.bench.view.scale.value = SCALE;
    const gesture = begin(this.bench, touchAt(from), isOtherButton);
    gesture.move?.(touchAt(to));
    gesture.end?.(touchAt(to));
    this.bench.letGo();
  }

  use(tool, from, to, keys) {
    if (this.bench.tool.value !== tool) this.bench.use(tool);
    this.drag(from, to, keys);
  }

  paint(tool, letter, from, to) {
    this.bench.letter.value = letter;
    this.use(tool, from, to);
  }

  place(type, at) {
    this.bench.type.value = type;
    this.use('place', at);
  }

  /** Such as "r" or "Control+z", with the pointer at a place. */
  press(keys, [x, y] = [0, 0]) {
    this.bench.pointer.value = vec(x, y);
    const key = keys.split('+').at(-1);
    obeyKey(this.bench, { key, ctrlKey: keys.includes('Control+'), shiftKey: keys.includes('Shift+') });
  }

  select(...indices) {
    this.bench.selection.value = indices;
  }

  /** Leaves text in a field, with no Enter. */
  type(path, value) {
    this.bench.write(path, String(value), (plan) => setField(plan, path, value));
  }

  set(path, value) {
    return this.bench.edit((plan) => setField(plan, path, value));
  }
}
