import { writeLevel } from '@throughline/sim';
import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../../lib/testing/fake-storage.ts';
import { checkDoc, newDoc, sizeOf } from '../../../session/levels/level-doc.ts';
import { LevelStore } from '../../../session/levels/level-store.ts';
import { previewOf } from '../model/preview.ts';
import { revised } from '../model/revision.ts';
import { letterAt, resize, shiftOnResize } from '../model/tiles.ts';
import { toggleWire } from '../model/wiring.ts';
import { deleteSelected } from '../state/commands.ts';
import { Partners } from '../testing/partners.ts';

afterAll(() => vi.unstubAllGlobals());

const FIRST = checkDoc({
  ...newDoc(),
  elements: [
    { type: 'spawn', at: [6.5, 4.6] },
    { type: 'door', at: [15.5, 6] },
    ...[8, 11].map((x) => ({ type: 'plate', at: [x, 4] })),
    { type: 'cube', at: [5, 4.5] },
  ],
});

/** Everything that an edit below can set, under names that a resize or a rename doesn't change. */
function factsOf({ file, keys, origin, keysById }) {
  const size = sizeOf(file);
  const edges = { left: origin.x, bottom: origin.y, right: origin.x + size.x, top: origin.y + size.y };
  const facts = new Map([...Object.entries(edges), ['name', file.name], ['gravity', file.gravity]]);
  for (let x = 0; x < size.x; x++) {
    for (let y = 0; y < size.y; y++) facts.set(`tile ${x + origin.x} ${y + origin.y}`, letterAt(file, { x, y }));
  }
  for (const [index, { at, mass, id, inputs = [] }] of file.elements.entries()) {
    const key = keys[index];
    facts.set(`has ${key}`, true).set(`mass ${key}`, mass).set(`id ${key}`, id);
    facts.set(`at ${key}`, `${(at[0] + origin.x).toFixed(3)} ${(at[1] + origin.y).toFixed(3)}`);
    for (const source of inputs) facts.set(`wire ${key} ${keysById.get(source)}`, true);
  }
  return facts;
}

const pick = (list, number) => list[number % list.length];
const indexOfType = ({ doc }, type, number) =>
  pick(
    [...doc.elements.keys()].filter((index) => doc.elements[index].type === type),
    number,
  );

/** Each works the real editor. Places come from a small range, so that people often collide. */
const EDITS = {
  paint: (one, a, b) => one.paint('rectangle', pick('X.G#', a + b), [2 + (a % 5), 2 + (b % 3)], [2 + (b % 5), 3]),
  place: (one, a, b) => one.place(pick(['plate', 'door', 'cube'], a), [6.5 + (b % 12), 6]),
  setting: (one, a, b) => (a % 2 ? one.set(['name'], `Name ${b}`) : one.set(['gravity'], b)),
  remove(one, a) {
    if (one.doc.elements.length > 0) one.select(a % one.doc.elements.length);
    deleteSelected(one.editor);
  },
  nudge(one, a, b) {
    if (one.doc.elements.length > 0) one.select(a % one.doc.elements.length);
    one.press(pick(['ArrowLeft', 'ArrowRight'], b));
  },
  weigh(one, a, b) {
    const cube = indexOfType(one, 'cube', a);
    if (cube !== undefined) one.set(['elements', cube, 'mass'], 1 + b);
  },
  rename(one, a, _b, step) {
    const plate = indexOfType(one, 'plate', a);
    if (plate !== undefined) one.set(['elements', plate, 'id'], `named${step}`);
  },
  wire(one, a, b) {
    const [plate, door] = [indexOfType(one, 'plate', a), indexOfType(one, 'door', b)];
    if (plate !== undefined && door !== undefined) one.editor.edit((doc) => toggleWire(doc, plate, door));
  },
  resize(one, a, b) {
    const [side, count] = [pick(['left', 'bottom', 'right', 'top'], a), pick([-1, 1, 2], b)];
    one.editor.revise((old) => ({ ...revised(old, resize(old.doc, side, count)), shift: shiftOnResize(side, count) }));
  },
};

const OTHERS = ['undo', 'undo', 'undo', 'redo', 'redo', 'disconnect', 'connect', 'connect', 'reload', 'restart'];
const DELIVERIES = Array(4).fill(['send', 'receive', 'exchange']).flat();

const steps = fc.array(
  fc.record({
    who: fc.nat(3),
    what: fc.constantFrom(...Object.keys(EDITS), 'paint', 'wire', 'wire', ...OTHERS, ...DELIVERIES),
    a: fc.nat(40),
    b: fc.nat(40),
  }),
  { maxLength: 90, size: 'max' },
);

const clocksOf = ({ copy }) =>
  new Map([...copy.level.doc.store.clients].map(([id, list]) => [id, list.at(-1).id.clock + list.at(-1).length]));

/** Makes an edit, and notes what it changed on its author's screen, and which edits its author had seen. */
function noteEdit(one, what, act) {
  const [before, seen, { clientID }] = [factsOf(one.editor.snapshot.value), clocksOf(one), one.copy.level.doc];
  act();
  const [after, clock] = [factsOf(one.editor.snapshot.value), seen.get(clientID) ?? 0];
  if ((clocksOf(one).get(clientID) ?? 0) === clock) return null;
  const isSet = (name) => {
    const [kind, key] = name.split(' ');
    // Ground that a resize shows or hides is not painted, and the fields of what is deleted are not changed.
    if (kind === 'tile') return what === 'paint';
    return kind === 'has' || key === undefined || after.has(`has ${key}`);
  };
  const names = [...new Set([...before.keys(), ...after.keys()])];
  const sets = new Map(
    names.filter((name) => before.get(name) !== after.get(name) && isSet(name)).map((name) => [name, after.get(name)]),
  );
  one.editor.update();
  return { sets, seen, clientID, clock };
}

/** What a fact may end as: the value of any standing edit that no other standing edit knowingly overwrote. */
function allowedValues(name, standing, first) {
  const setters = standing.filter(({ sets }) => sets.has(name));
  const latest = setters.filter((edit) => !setters.some(({ seen }) => (seen.get(edit.clientID) ?? 0) > edit.clock));
  const unset = first.get(name) ?? (name.startsWith('tile') ? '#' : undefined);
  return latest.length > 0 ? latest.map(({ sets }) => sets.get(name)) : [unset];
}

test('four editors who edit, undo, drop and reload at random end with one level, which has every edit not overwritten', () => {
  const tally = { kept: 0, contested: 0, undone: 0, dangling: 0 };
  const run = (list) => {
    const room = new Partners(4, fakeStorage(), FIRST);
    const first = factsOf(room.all[0].editor.snapshot.value);
    const [standing, stacks] = [new Set(), room.all.map(() => ({ undo: [], redo: [] }))];
    for (const [step, { who, what, a, b }] of list.entries()) {
      const [one, stack] = [room.all[who], stacks[who]];
      if (what in EDITS) {
        const edit = noteEdit(one, what, () => EDITS[what](one, a, b, step));
        if (edit) stacks[who] = { undo: [...stack.undo, edit], redo: [] };
        if (edit) standing.add(edit);
      } else if (what === 'undo' || what === 'redo') {
        expect(what === 'undo' ? one.editor.canUndo : one.editor.canRedo).toBe(stack[what].length > 0);
        one.editor[what]();
        const edit = stack[what].pop();
        if (edit) stack[what === 'undo' ? 'redo' : 'undo'].push(edit);
        if (edit) standing[what === 'undo' ? 'delete' : 'add'](edit);
        if (edit && what === 'undo') tally.undone++;
      } else if (what === 'reload') {
        one.load();
        stacks[who] = { undo: [], redo: [] };
      } else if (what === 'restart') room.restart();
      else if (what === 'exchange') for (const way of ['send', 'receive', 'send', 'receive']) one[way]();
      else one[what]();
    }
    room.settle();

    const text = writeLevel(room.copy.read());
    for (const { doc, editor } of room.all) {
      expect(writeLevel(doc)).toBe(text);
      expect(writeLevel(new LevelStore().open(editor.id.value).doc)).toBe(text);
    }
    const { problems } = previewOf(room.all[0].doc);
    if (problems.some(({ cause }) => cause.includes('no element has that id'))) tally.dangling++;

    const [last, edits] = [factsOf(room.all[0].editor.snapshot.value), [...standing]];
    for (const name of new Set([...first.keys(), ...last.keys(), ...edits.flatMap(({ sets }) => [...sets.keys()])])) {
      const [kind, key] = name.split(' ');
      const isHidden = kind === 'tile' ? !last.has(name) : kind !== 'has' && key && !last.has(`has ${key}`);
      if (isHidden) continue;
      const allowed = allowedValues(name, edits, first);
      // An id that the editor made up may be given another number, or be made up for a wire that needs one.
      if (kind === 'id' && allowed.some((id) => !id?.startsWith('named'))) continue;
      if (!allowed.includes(last.get(name))) expect.fail(`${name} is ${last.get(name)}, not one of ${allowed}`);
      if (edits.some(({ sets }) => sets.has(name))) tally[new Set(allowed).size > 1 ? 'contested' : 'kept']++;
    }
  };
  fc.assert(fc.property(steps, run));
  for (const [name, count] of Object.entries(tally)) expect(count, name).toBeGreaterThan(0);
});
