import { elementSchema, LIMITS, loadLevel, startState, step } from '@throughline/sim';
import { expect, test } from 'vitest';
import { makeCatalogue } from '../model/catalogue.ts';
import { ELEMENT_TYPES, fieldsOf } from '../model/fields.ts';
import { previewOf } from '../model/preview.ts';
import { readingOf } from '../model/ruler.ts';
import { resize } from '../model/tiles.ts';
import { goTo } from '../state/commands.ts';
import { Builder } from '../testing/builder.ts';
import { handlesOf } from './handles.ts';

// A new level is 28 by 16 m, with air from [3, 4] to [25, 13], two spawns and an exit.

function pull(builder, kind, to, order = 0) {
  const { at } = handlesOf(builder.editor).filter((handle) => handle.kind === kind)[order];
  builder.drag([at.x, at.y], to);
}

/** A plate at x = 10, wired to a door at x = 14.5. */
function withDoor() {
  const builder = new Builder();
  builder.place('door', [14.2, 6]);
  builder.place('plate', [10, 4.3]);
  pull(builder, 'plug', [14.5, 6]);
  return builder;
}

test('every field of every element has a form', () => {
  for (const { shape } of elementSchema.options) {
    expect(['type', ...fieldsOf(shape.type.value).map(({ key }) => key)].sort()).toEqual(Object.keys(shape).sort());
  }
});

test.each(ELEMENT_TYPES)('%s is placed with one click, ready to play, and Delete takes it away', (type) => {
  const builder = new Builder();
  builder.place('cube', [14, 8]);
  const before = builder.doc;
  builder.place(type, [14, 6]);
  expect(builder.last.type).toBe(type);
  expect(builder.editor.problems.value).toEqual([]);
  builder.press('Delete');
  expect(builder.doc.elements.map(({ at }) => at)).toEqual(before.elements.map(({ at }) => at));
});

test('the palette has a picture of every element', () => {
  expect(previewOf(makeCatalogue().doc).problems).toEqual([]);
});

test('the brush leaves no gaps, a rectangle of slope is a ramp, and the fill stops at walls', () => {
  const builder = new Builder();
  builder.paint('brush', 'X', [10.5, 4.5], [10.5, 12.5]);
  builder.paint('rectangle', 'b', [3.5, 4.5], [5.5, 6.5]);
  builder.paint('fill', 'G', [20, 8]);
  expect(builder.doc.rows.slice(8, 12)).toEqual([
    '###.......XGGGGGGGGGGGGGG###',
    '###b......XGGGGGGGGGGGGGG###',
    '####b.....XGGGGGGGGGGGGGG###',
    '#####b....XGGGGGGGGGGGGGG###',
  ]);
});

test('growing a level on the left keeps elements among their tiles, and a size past the limit is refused', () => {
  const builder = new Builder();
  builder.drag([-0.7, 8], [-3.7, 8]);
  expect(builder.doc.rows[5]).toBe(`######${'.'.repeat(22)}###`);
  expect(builder.last.at).toEqual([25.5, 5.5]);
  expect(builder.editor.edit((doc) => resize(doc, 'top', LIMITS.tilesOnASide))).toBe(false);
  expect(builder.editor.message.value).toMatch(/at most 1200 tiles on a side/);
});

test('a door closes the opening that it is put in, and a handle moves only its own end', () => {
  const builder = new Builder();
  builder.place('door', [14.2, 6]);
  expect(builder.last).toMatchObject({ at: [14.5, 8.5], length: 9, slides: 90 });
  pull(builder, 'size', [14, 7.1]);
  expect(builder.last).toMatchObject({ at: [14.5, 5.5], length: 3 });
});

test('what is mounted clings to walls as it is moved and turned', () => {
  const builder = new Builder();
  builder.place('laser', [10.1, 4.4]);
  expect(builder.last).toMatchObject({ at: [10, 4], facing: 90 });
  builder.drag([10, 4.2], [3.4, 9.2]);
  expect(builder.last).toMatchObject({ at: [3, 9], facing: 0 });
  builder.press('Shift+r');
  expect(builder.last).toMatchObject({ facing: 270 });
  expect(builder.editor.problems.value).toEqual([]);
});

test('a drag wires and unwires, a new id keeps the wire, and deleting the switch takes it away', () => {
  const builder = withDoor();
  const inputs = () => builder.doc.elements[3].inputs;
  expect(inputs()).toEqual(['plate1']);
  builder.use('wire', [10, 4.2], [14.5, 6]);
  expect(inputs()).toEqual([]);
  expect(builder.editor.advice.value).toEqual([
    { index: 3, text: 'Door has no switch wired to it yet.' },
    { index: 4, text: 'Plate drives nothing yet.' },
  ]);
  builder.use('wire', [14.5, 6], [10, 4.2]);
  builder.set(['elements', 4, 'id'], '踏み板');
  expect(inputs()).toEqual(['踏み板']);
  builder.use('select', [10, 4.2]);
  builder.press('Delete');
  expect(inputs()).toEqual([]);
});

test('pasted copies are wired to each other, and not to the originals', () => {
  const builder = withDoor();
  builder.drag([8, 3], [16, 8]);
  builder.press('Control+c');
  builder.press('Control+v', [18, 6]);
  expect(builder.doc.elements.slice(3)).toMatchObject([
    { inputs: ['plate1'] },
    { id: 'plate1' },
    { type: 'door', inputs: ['plate2'] },
    { type: 'plate', id: 'plate2', at: [16, 4] },
  ]);
  expect(builder.editor.problems.value).toEqual([]);
});

test('a stamp copies tiles with the elements among them', () => {
  const builder = withDoor();
  builder.paint('brush', 'G', [12.5, 8.5]);
  builder.use('stamp', [9.5, 3.5], [14.5, 12.5]);
  builder.drag([18.5, 8.5]);
  expect(builder.doc.rows[7]).toBe('###.........G.....G......###');
  expect(builder.doc.elements.slice(5)).toMatchObject([{ at: [20.5, 8.5], inputs: ['plate2'] }, { at: [16, 4] }]);
});

test('a value out of range is refused with its cause, and takes no step', () => {
  const builder = new Builder();
  expect(builder.set(['gravity'], -1)).toBe(false);
  expect(builder.editor.message.value).toBe('Gravity must be at least 0, but is -1.');
  expect(builder.set(['elements', 0, 'at'], ['left', 5])).toBe(false);
  expect(builder.editor.message.value).toBe('At must be a number, but is "left".');
  expect(builder.editor.history.value.past).toBeNull();
});

test('going to a problem selects its element, while the rest of the level is still drawn', () => {
  const builder = new Builder();
  builder.paint('brush', '#', [4.5, 4.5]);
  const [problem] = builder.editor.problems.value;
  expect(problem.cause).toBe('is [4.5, 4.6], which puts the spawn in a wall');
  goTo(builder.editor, problem.path[1]);
  expect(builder.editor.selection.value).toEqual([1]);
  expect(builder.editor.preview.value.level.file.elements).toHaveLength(2);
});

test('the ruler agrees with the closed form, and with a ball that is really dropped', () => {
  const builder = new Builder();
  const { editor } = builder;
  builder.use('ruler', [18, 12], [3.2, 10]);
  const { arc, level } = editor.measured.value;
  expect(arc.crossings[0].exitSpeed).toBeCloseTo(Math.sqrt(2 * 20 * 8), 6);
  const real = loadLevel(level.file);
  let state = startState(real, []);
  while (state.bodies[0].crossings === 0 || state.bodies[0].position.y > arc.end.at.y + 0.3)
    state = step(real, state, []);
  expect(Math.abs(state.bodies[0].position.x - arc.end.at.x)).toBeLessThan(0.5);
  expect(editor.history.value.past).toBeNull();
});

test('a launcher shows its arc, which follows its handle', () => {
  const builder = new Builder();
  builder.place('launcher', [10, 4.2]);
  pull(builder, 'velocity', [11, 6]);
  expect(builder.last.velocity).toEqual([5, 10]);
  // A second in the air.
  expect(builder.editor.arcs.value[0].end.at.x).toBeCloseTo(15, 0);
});

test('advice names a gate with loose ends and a level that no room would take, but not a laser that is always on', () => {
  const builder = new Builder();
  builder.place('laser', [10, 4.2]);
  builder.place('all', [12, 8]);
  builder.set(['maxSpeed'], 200);
  expect(builder.editor.advice.value.map(({ text }) => text)).toEqual([
    'It can’t be hosted: maxSpeed must be at most 120 in a room, but is 200.',
    'The “all” gate has no switch wired to it yet.',
    'The “all” gate drives nothing yet.',
  ]);
});

test.each(ELEMENT_TYPES)('%s is ready to play in a level that has no body, high or low', (type) => {
  for (const y of [4, 4.3, 8, 12.5]) {
    const builder = new Builder();
    builder.place(type, [14, y]);
    expect(builder.editor.problems.value, `at ${y}`).toEqual([]);
    expect(builder.doc.elements[builder.editor.selection.value[0]].type).toBe(type);
  }
});

test('what is mounted steps aside for what is there already, when it is placed, dragged or duplicated', () => {
  const builder = new Builder();
  builder.place('plate', [10, 4.2]);
  builder.place('launcher', [10.4, 4.2]);
  expect(builder.last.at).toEqual([12, 4]);
  builder.drag([12, 4.2], [9.5, 4.2]);
  expect(builder.last.at).toEqual([8, 4]);
  builder.press('Control+d');
  expect(builder.editor.problems.value).toEqual([]);
});

test('picking a facing takes what is mounted to a wall that has it, if there is one', () => {
  const builder = new Builder();
  builder.place('pair', [10, 4]);
  expect(builder.last.a.at).toEqual([10, 4]);
  builder.set(['elements', 3, 'b', 'facing'], 180);
  expect(builder.last.b).toMatchObject({ at: [25, 12], facing: 180 });
  expect(builder.set(['elements', 3, 'a', 'facing'], 45)).toBe(false);
  expect(builder.editor.message.value).toBe('No wall that faces that way has room for it.');
});

test('the ruler’s exit steps aside for a fixed portal, and it says where a gun could open none', () => {
  const builder = new Builder();
  const reading = () => readingOf(builder.editor.measured.value);
  builder.place('pair', [3.2, 9]);
  builder.use('ruler', [18, 12], [3, 10]);
  expect(reading()).toMatch(/^Out at 17\.9 m\/s/);
  builder.paint('brush', 'X', [2.5, 11.5]);
  expect(reading()).toMatch(/^A gun can’t open the exit there: it needs panel\. Out at/);
  builder.paint('brush', 'G', [18.5, 3.5]);
  expect(reading()).toMatch(/^A gun can’t open the entry or the exit there/);
});

test('the ruler gives the first gun’s pace, and the same flight at it', () => {
  const builder = new Builder();
  const reading = () => readingOf(builder.editor.measured.value);
  builder.use('ruler', [18, 12], [3, 10]);
  const plain = reading();
  expect(builder.set(['guns', 0, 'pace'], 0.5)).toBe(true);
  expect(reading()).toBe(plain.replace('17.9 m/s', '8.9 m/s, at pace 0.5'));
});

test('a veil is sized by its handles, and stops the ruler’s ball unless the gun takes its colour', () => {
  const builder = new Builder();
  builder.place('veil', [7, 6]);
  const [x] = builder.last.at;
  pull(builder, 'size', [x, 13], 2);
  pull(builder, 'size', [x + 0.75, 8], 0);
  expect(builder.last).toMatchObject({ width: 1, height: 9 });
  builder.use('ruler', [18, 12], [3.2, 10]);
  const landing = () => builder.editor.measured.value.arc.end.at.x;
  expect(landing()).toBeCloseTo(x - 0.25 - 0.6, 2);
  builder.set(['guns', 0, 'filter'], ['red']);
  expect(landing()).toBeGreaterThan(12);
});
