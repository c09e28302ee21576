import { CHAMBERS, SANDBOXES } from '@throughline/campaign';
import { describeProblem, loadLevel, readLevel, TILES, writeLevel } from '@throughline/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fakeStorage } from '../../../lib/testing/fake-storage.ts';
import { newDoc, readDoc } from '../../../session/levels/level-doc.ts';
import { ELEMENT_TYPES, leavesOf } from '../model/fields.ts';
import { readFragment, writeFragment } from '../model/link.ts';
import { allParts } from '../model/shapes.ts';
import { PAINTERS } from '../state/editor-state.ts';
import { Builder } from '../testing/builder.ts';
import { handlesOf } from './handles.ts';

const metres = (most) => fc.integer({ min: -10, max: 10 * most }).map((tenths) => tenths / 10);
const place = fc.tuple(metres(30), metres(17));
const pick = (list, number) => list[number % list.length];
const pairOf = ({ x, y }) => [x, y];
/** A place on an element, since one at random would mostly miss. */
const spotOn = ({ doc }, number) => pairOf(pick(allParts(doc), number)?.at ?? { x: 0, y: 0 });
const KEYS =
  'r Shift+r n Delete ArrowLeft ArrowUp Control+a Control+c Control+x Control+v Control+d Control+z Control+y';

const DEEDS = {
  paint: [fc.constantFrom(...PAINTERS), fc.constantFrom(...TILES.keys()), place, place],
  place: [fc.constantFrom(...ELEMENT_TYPES), place],
  press: [fc.constantFrom(...KEYS.split(' ')), place],
  move: [fc.nat(), place, fc.record({ shiftKey: fc.boolean(), altKey: fc.boolean() })],
  wire: [fc.nat(), fc.nat()],
  pull: [fc.nat(), place],
  stamp: [place, place, place],
  type: [fc.nat(), fc.nat(), fc.oneof(fc.integer({ min: -5, max: 100 }), fc.string({ unit: 'grapheme' }), place)],
};

const DOERS = {
  paint: (builder, ...rest) => builder.paint(...rest),
  place: (builder, ...rest) => builder.place(...rest),
  press: (builder, ...rest) => builder.press(...rest),
  move: (builder, which, to, keys) => builder.use('select', spotOn(builder, which), to, keys),
  wire: (builder, from, to) => builder.use('wire', spotOn(builder, from), spotOn(builder, to)),
  pull: (builder, which, to) => builder.drag(pairOf(pick(handlesOf(builder.editor), which).at), to),
  stamp(builder, from, to, at) {
    builder.use('stamp', from, to);
    builder.drag(at);
  },
  type(builder, which, field, value) {
    const index = which % builder.doc.elements.length;
    const element = builder.doc.elements[index];
    if (element) builder.set(['elements', index, ...pick(leavesOf(element.type), field).path], value);
  },
};

const actions = fc.array(
  fc.oneof(...Object.entries(DEEDS).map(([name, parts]) => fc.tuple(fc.constant(name), ...parts))),
  {
    minLength: 5,
    maxLength: 20,
    size: 'max',
  },
);
const start = fc.oneof(fc.constant(-1), fc.nat(CHAMBERS.length - 1));

function build(chamber, all, storage) {
  const builder = new Builder(storage);
  builder.editor.start(CHAMBERS[chamber]?.level.file ?? newDoc());
  const original = structuredClone(builder.doc);
  for (const [name, ...rest] of all) DOERS[name](builder, ...rest);
  return { builder, original, editor: builder.editor };
}

test('any edits, all undone, give the original, and all redone give the result', () => {
  let steps = 0;
  fc.assert(
    fc.property(start, actions, (chamber, all) => {
      const { builder, editor, original } = build(chamber, all);
      const result = structuredClone(builder.doc);
      let count = 0;
      for (; editor.history.value.past; count++) editor.undo();
      expect(builder.doc).toEqual(original);
      for (let step = 0; step < count; step++) editor.redo();
      expect(builder.doc).toEqual(result);
      steps += count;
    }),
  );
  // The edits must really have been made.
  expect(steps).toBeGreaterThan(4 * Number(process.env.RUNS));
});

test('whatever is built comes back the same from a file, a link and storage, with the problems that loading finds', () => {
  fc.assert(
    fc.property(start, actions, (chamber, all) => {
      const storage = fakeStorage();
      const { builder, editor } = build(chamber, all, storage);
      const text = writeLevel(builder.doc);
      expect(readDoc(text)).toEqual(builder.doc);
      expect(writeLevel(readDoc(text))).toBe(text);
      expect(readFragment(writeFragment(text))).toBe(text);
      if (editor.saving.value !== 'untouched') {
        expect(new Builder(storage).editor.levelStore.open(editor.id.value).doc).toEqual(builder.doc);
      }

      const listed = editor.problems.value.map(describeProblem).join('\n');
      if (listed === '') expect(loadLevel(JSON.parse(text)).file).toEqual(builder.doc);
      else expect(() => loadLevel(JSON.parse(text))).toThrow(expect.objectContaining({ message: listed }));
    }),
  );
});

test.each([...CHAMBERS, ...SANDBOXES])('$id opens with no problem, and saves unchanged', ({ level: { file } }) => {
  const storage = fakeStorage();
  const { editor } = new Builder(storage);
  editor.adopt(readDoc(writeLevel(file)));
  expect(editor.problems.value).toEqual([]);
  expect(editor.preview.value.level.file).toEqual(file);
  expect(readLevel(JSON.parse([...storage.items.values()][0]).text).file).toEqual(file);
});
