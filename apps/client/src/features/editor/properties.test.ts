import { CHAMBERS, SANDBOXES } from '@throughline/campaign';
import { describeProblem, loadLevel, readLevel, TILES, writeLevel } from '@throughline/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newPlan, readPlan } from '../../session/levels/plan.ts';
import { gripsOf } from './grips.ts';
import { ELEMENT_TYPES, leavesOf } from './model/fields.ts';
import { readFragment, writeFragment } from './model/link.ts';
import { allParts } from './model/shapes.ts';
import { Builder, fakeStorage } from './testing/builder.ts';
import { PAINTERS } from './workbench.ts';

const metres = (most) => fc.integer({ min: -10, max: 10 * most }).map((tenths) => tenths / 10);
const place = fc.tuple(metres(30), metres(17));
const pick = (list, number) => list[number % list.length];
const pairOf = ({ x, y }) => [x, y];
/** A place on an element, since one at random would mostly miss. */
const spotOn = ({ plan }, number) => pairOf(pick(allParts(plan), number)?.at ?? { x: 0, y: 0 });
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
  pull: (builder, which, to) => builder.drag(pairOf(pick(gripsOf(builder.bench), which).at), to),
  stamp(builder, from, to, at) {
    builder.use('stamp', from, to);
    builder.drag(at);
  },
  type(builder, which, field, value) {
    const index = which % builder.plan.elements.length;
    const element = builder.plan.elements[index];
    if (element) builder.set(['elements', index, ...pick(leavesOf(element.type), field).path], value);
  },
};

const deeds = fc.array(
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
  builder.bench.start(CHAMBERS[chamber]?.level.file ?? newPlan());
  const original = structuredClone(builder.plan);
  for (const [name, ...rest] of all) DOERS[name](builder, ...rest);
  return { builder, original, bench: builder.bench };
}

test('any edits, all undone, give the original, and all redone give the result', () => {
  let steps = 0;
  fc.assert(
    fc.property(start, deeds, (chamber, all) => {
      const { builder, bench, original } = build(chamber, all);
      const result = structuredClone(builder.plan);
      let count = 0;
      for (; bench.history.value.past; count++) bench.undo();
      expect(builder.plan).toEqual(original);
      for (let step = 0; step < count; step++) bench.redo();
      expect(builder.plan).toEqual(result);
      steps += count;
    }),
  );
  // The edits must really have been made.
  expect(steps).toBeGreaterThan(4 * Number(process.env.RUNS));
});

test('whatever is built comes back the same from a file, a link and the shelf, with the problems that loading finds', () => {
  fc.assert(
    fc.property(start, deeds, (chamber, all) => {
      const storage = fakeStorage();
      const { builder, bench } = build(chamber, all, storage);
      const text = writeLevel(builder.plan);
      expect(readPlan(text)).toEqual(builder.plan);
      expect(writeLevel(readPlan(text))).toBe(text);
      expect(readFragment(writeFragment(text))).toBe(text);
      if (bench.saving.value !== 'untouched') {
        expect(new Builder(storage).bench.levelStore.open(bench.id.value).plan).toEqual(builder.plan);
      }

      const listed = bench.problems.value.map(describeProblem).join('\n');
      if (listed === '') expect(loadLevel(JSON.parse(text)).file).toEqual(builder.plan);
      else expect(() => loadLevel(JSON.parse(text))).toThrow(expect.objectContaining({ message: listed }));
    }),
  );
});

test.each([...CHAMBERS, ...SANDBOXES])('$id opens with no problem, and saves unchanged', ({ level: { file } }) => {
  const storage = fakeStorage();
  const { bench } = new Builder(storage);
  bench.adopt(readPlan(writeLevel(file)));
  expect(bench.problems.value).toEqual([]);
  expect(bench.preview.value.level.file).toEqual(file);
  expect(readLevel(JSON.parse([...storage.items.values()][0]).text).file).toEqual(file);
});
