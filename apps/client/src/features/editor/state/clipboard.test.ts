import { CHAMBERS, SANDBOXES } from '@throughline/campaign';
import { elementSchema, ROLES } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { checkDoc, newDoc, withElement } from '../../../session/levels/level-doc.ts';
import { copy } from '../model/clipboard.ts';
import { ELEMENT_TYPES } from '../model/fields.ts';
import { partsOf } from '../model/shapes.ts';
import { allWires, idsIn, refer, referencesOf, rewired } from '../model/wiring.ts';
import { Builder } from '../testing/builder.ts';

// A new level is 28 by 16 m, with air from [3, 4] to [25, 13], two spawns and an exit.

const REFERENCES = ELEMENT_TYPES.flatMap((type) =>
  referencesOf({ type }).map((field) => ({ type, field, name: `${type}.${field.path.join('.')}` })),
);

/** What each sort of reference is tried on. */
const TARGETS = { switch: 'plate', body: 'cube', frame: 'frame' };

function builderOf(elements) {
  const builder = new Builder();
  builder.editor.adopt(checkDoc({ ...newDoc(), elements: [...newDoc().elements, ...elements] }));
  return builder;
}

/** Selects elements and presses keys, with the pointer at a place. */
function act(builder, indices, keys, at = [18, 6]) {
  builder.select(...indices);
  for (const key of keys) builder.press(`Control+${key}`, at);
}

/** The indices of the elements that a field names. */
const namedBy = ({ doc }, index, field) =>
  idsIn(doc.elements[index], field).map((id) => doc.elements.findIndex((other) => other.id === id));

const placesOf = (doc, indices) => indices.flatMap((index) => partsOf(doc, index).map(({ at }) => at));

/** The different offsets between two lists of places. */
const offsetsOf = (from, to) => [
  ...new Set(
    to.map(({ x, y }, index) => [x - from[index].x, y - from[index].y].map((m) => Math.round(m * 100) / 100).join()),
  ),
];

test('the editor knows of every text in the schemas that names an element, however deep it lies', () => {
  const textsIn = (schema, path) => {
    if (schema instanceof z.ZodString) return [{ name: path.join('.'), role: ROLES.get(schema)?.role }];
    const { shape, innerType, element, items, options, valueType } = schema.def;
    if (shape) return Object.entries(shape).flatMap(([key, inner]) => textsIn(inner, [...path, key]));
    return [innerType, element, items, options, valueType]
      .flat()
      .flatMap((inner) => (inner ? textsIn(inner, path) : []));
  };
  const texts = elementSchema.options.flatMap((schema) => textsIn(schema, [schema.shape.type.value]));
  const PROSE = ['sign.text', 'speech.text', 'speech.speaker'];
  const names = texts.filter(({ name, role }) => role !== 'colour' && !name.endsWith('.id') && !PROSE.includes(name));
  expect(REFERENCES.map(({ name }) => name)).toEqual(names.map(({ name }) => name));
});

// An end on a platform goes wherever the platform does, which riders.test.ts checks.
describe.each(REFERENCES.filter(({ field }) => field.role !== 'platform'))('$name', ({ type, field }) => {
  const [TARGET, SPARE, HOLDER] = [3, 4, 5];

  /** The holder names the target. A hinge that needs another body besides has the spare. */
  function wired() {
    const builder = new Builder();
    builder.place(TARGETS[field.role], [9, 4.3]);
    builder.place('cube', [14, 4.3]);
    builder.place(type, [12, 7]);
    builder.editor.edit((old) => {
      const bare = withElement(
        old,
        HOLDER,
        rewired(old.elements[HOLDER], () => undefined),
      );
      const needed = referencesOf({ type }).filter((one) => one !== field && !one.isOptional && !one.isList);
      return refer(
        needed.reduce((doc, one) => refer(doc, HOLDER, one, SPARE), bare),
        HOLDER,
        field,
        TARGET,
      );
    });
    expect(builder.editor.problems.value).toEqual([]);
    return builder;
  }

  test.each([
    ['its holder', [HOLDER], 5, 3],
    ['what it names', [TARGET], 4, 5],
    ['both', [TARGET, HOLDER], 5, 4],
  ])('outlasts a cut and paste of %s', (_, indices, holder, target) => {
    const builder = wired();
    act(builder, indices, 'xv');
    expect(builder.doc.elements).toHaveLength(6);
    expect(namedBy(builder, holder, field)).toEqual([target]);
    expect(builder.editor.problems.value).toEqual([]);
  });

  test.each(['cv', 'd'])('joins the copies of both ends, and leaves the originals alone (%s)', (keys) => {
    const builder = wired();
    const before = builder.doc.elements;
    act(builder, [TARGET, HOLDER], keys);
    expect(namedBy(builder, 7, field)).toEqual([6]);
    expect(builder.doc.elements.slice(0, 6)).toEqual(before);
    expect(builder.editor.problems.value).toEqual([]);
  });

  test.each(['cv', 'd'])('of a lone copy shares a switch, brings a body, and takes no frame (%s)', (keys) => {
    const builder = wired();
    act(builder, [HOLDER], keys);
    const named = namedBy(builder, 6, field);
    if (field.role === 'body') expect(named.map((index) => index > 6)).toEqual([true]);
    else expect(named).toEqual(field.role === 'switch' ? [TARGET] : []);
    expect(namedBy(builder, HOLDER, field)).toEqual([TARGET]);
    expect(builder.editor.problems.value).toEqual([]);
  });

  test.each([
    ['cv', HOLDER],
    ['xv', HOLDER],
    ['cv', TARGET],
    ['xv', TARGET],
  ])('joins nothing in another level that has the same ids (%s of %i)', ([take, put], index) => {
    const builder = wired();
    const twin = builder.doc;
    act(builder, [index], take);
    builder.editor.adopt(twin);
    act(builder, [], put);
    const crossing = allWires(builder.doc).filter((wire) => wire.index < 6 !== wire.named < 6);
    expect(crossing).toEqual([]);
    expect(builder.editor.problems.value).toEqual([]);
  });
});

describe('a door and its plate', () => {
  const door = { type: 'door', at: [14.5, 8.5], length: 9, inputs: ['plate1'] };
  const wired = () => builderOf([door, { type: 'plate', id: 'plate1', at: [10, 4] }]);

  test('stay wired when the plate is renamed between the cut and the paste', () => {
    const builder = wired();
    act(builder, [3], 'x');
    builder.set(['elements', 3, 'id'], 'scales');
    act(builder, [], 'v');
    expect(builder.last.inputs).toEqual(['scales']);
  });

  test('are not mistaken for a later plate that takes the same id', () => {
    const builder = wired();
    act(builder, [3], 'c');
    builder.select(4);
    builder.press('Delete');
    builder.place('plate', [8, 4.2]);
    builder.set(['elements', 4, 'id'], 'plate1');
    act(builder, [], 'v');
    expect(builder.last.inputs).toEqual([]);
  });

  test('stay wired when another level is opened between the cut and the paste', () => {
    const builder = wired();
    const id = builder.editor.id.value;
    act(builder, [4], 'x');
    builder.editor.start(newDoc());
    builder.editor.resume(id);
    act(builder, [], 'v');
    expect(builder.doc.elements[3].inputs).toEqual(['plate1']);
  });

  test.each(['xvv', 'xzv'])('are not wired to a second plate by %s', (keys) => {
    const builder = wired();
    act(builder, [4], keys);
    expect(builder.doc.elements.slice(3)).toMatchObject([{ inputs: ['plate1'] }, { id: 'plate1' }, { id: 'plate2' }]);
  });

  test.each([4, 5.2, 6.4, 7.7, 9, 12])('land on the floor together when pasted at a height of %d', (y) => {
    const builder = wired();
    act(builder, [3, 4], 'cv', [19.2, y]);
    expect(offsetsOf(placesOf(builder.doc, [3, 4]), placesOf(builder.doc, [5, 6]))).toEqual(['7,0']);
  });

  test('keep their shape when they are dragged or nudged', () => {
    const builder = wired();
    const before = placesOf(builder.doc, [3, 4]);
    builder.select(3, 4);
    builder.drag([14.5, 8], [16.5, 9]);
    builder.press('ArrowUp');
    expect(offsetsOf(before, placesOf(builder.doc, [3, 4]))).toEqual(['2,0']);
  });
});

test('a paste does not undo a link that was made since the cut', () => {
  const frame = (id, x, link) => ({ type: 'frame', id, at: [x, 4], facing: 90, link });
  for (const cut of [3, 4]) {
    const builder = builderOf([frame('a', 9, 'b'), frame('b', 12), frame('c', 15)]);
    act(builder, [cut], 'x');
    builder.editor.edit((doc) => refer(doc, 4, referencesOf(builder.last)[0], 3));
    act(builder, [], 'v');
    expect(allWires(builder.doc)).toMatchObject([{ index: 4, named: 3 }]);
  }
});

test('joints keep their hold on the same spot of a body, whichever is cut and pasted', () => {
  const parts = [
    { type: 'plank', id: 'beam', at: [10, 8] },
    { type: 'hinge', at: [9, 8], body: 'beam' },
    { type: 'spring', a: { at: [11, 12] }, b: { body: 'beam', at: [11, 8] } },
  ];
  const [one, two] = [builderOf(parts), builderOf(parts)];
  act(one, [3], 'xv', [15, 9]);
  expect(one.doc.elements.slice(3, 5)).toMatchObject([{ at: [14, 9] }, { a: { at: [11, 12] }, b: { at: [16, 9] } }]);
  act(two, [5], 'xv', [13, 10]);
  expect(two.last).toMatchObject({ a: { at: [13, 12] }, b: { body: 'beam', at: [11, 8] } });
});

test('a copied dispenser’s item comes to the dispenser, however far off it was', () => {
  const builder = builderOf([
    { type: 'ball', id: 'shot', at: [24, 4.5], mass: 7 },
    { type: 'dispenser', at: [5, 11], item: 'shot' },
  ]);
  act(builder, [4], 'cv', [20, 11]);
  expect(builder.doc.elements.slice(5)).toMatchObject([{ item: 'ball1' }, { id: 'ball1', at: [20, 11], mass: 7 }]);
});

test('a duplicated group steps aside as one for its originals', () => {
  const builder = builderOf([10, 12].map((x) => ({ type: 'plate', at: [x, 4] })));
  act(builder, [3, 4], 'd');
  expect(offsetsOf(placesOf(builder.doc, [3, 4]), placesOf(builder.doc, [5, 6]))).toEqual(['4,0']);
});

describe.each([...CHAMBERS, ...SANDBOXES])('$id', ({ level: { file } }) => {
  test('is the same when all of it is cut, and pasted a little off', () => {
    const builder = new Builder();
    builder.editor.start(file);
    const all = [...file.elements.keys()];
    const { x, y } = copy(builder.editor.revision.value, all).centre;
    act(builder, all, 'xv', [x + 0.3, y - 0.4]);
    expect(builder.doc).toEqual(file);
  });

  test('keeps its wires when each element that has one is cut and pasted in turn', () => {
    const builder = new Builder();
    builder.editor.start(file);
    const { keys } = builder.editor.revision.value;
    const wiring = () => {
      const first = (index) => keys.indexOf(builder.editor.revision.value.keys[index]);
      return allWires(builder.doc).map(({ index, field, named }) => `${first(index)} ${field.path} ${first(named)}`);
    };
    const before = wiring();
    for (const end of new Set(allWires(file).flatMap(({ index, named }) => [index, named]))) {
      const index = builder.editor.revision.value.keys.indexOf(keys[end]);
      const { x, y } = copy(builder.editor.revision.value, [index]).centre;
      act(builder, [index], 'xv', [x, y]);
    }
    expect(wiring().sort()).toEqual(before.sort());
  });
});
