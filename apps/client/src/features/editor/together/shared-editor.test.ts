import { CHAMBERS, SANDBOXES } from '@throughline/campaign';
import { SharedLevel } from '@throughline/collab';
import { LIMITS, vec, writeLevel } from '@throughline/sim';
import { afterAll, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../../lib/testing/fake-storage.ts';
import { checkDoc, newDoc } from '../../../session/levels/level-doc.ts';
import { LevelStore } from '../../../session/levels/level-store.ts';
import { originOf } from '../../../session/workshop/origins.ts';
import { beginDrag } from '../canvas/drags.ts';
import { handlesOf } from '../canvas/handles.ts';
import { letterAt } from '../model/tiles.ts';
import { EditorState } from '../state/editor-state.ts';
import { Partners } from '../testing/partners.ts';
import { KeptCopy, levelAsFirstShared } from './kept-copy.ts';
import { SharedEditor } from './shared-editor.ts';
import { forgetSharingOf, listSharings } from './stored.ts';

afterAll(() => vi.unstubAllGlobals());

const [PLATE, DOOR, CUBE] = [3, 4, 5];

function pair(more = []) {
  const { elements, ...rest } = newDoc();
  const added = [
    { type: 'plate', id: 'pad', at: [9, 4] },
    { type: 'door', at: [18.5, 6] },
    { type: 'cube', at: [12, 4.5] },
  ];
  const room = new Partners(2, fakeStorage(), checkDoc({ ...rest, elements: [...elements, ...added, ...more] }));
  return [room, ...room.all];
}

const causes = ({ editor }) => editor.problems.value.map(({ cause }) => cause);

test('every built-in level is the same once it is shared', () => {
  for (const { level } of [...CHAMBERS, ...SANDBOXES]) {
    const shared = new SharedLevel();
    shared.begin(level.file);
    expect(shared.read().file).toEqual(level.file);
  }
});

test('two people who each add a plate and wire it to one door get two plates, two ids and two wires', () => {
  const [room, ada, bo] = pair();
  for (const [one, x] of [
    [ada, 14],
    [bo, 21],
  ]) {
    one.place('plate', [x, 4.2]);
    one.use('wire', [x, 4.1], [18.5, 6]);
    expect(one.last.id).toBe('plate1');
  }
  room.settle();
  expect(ada.doc).toEqual(bo.doc);
  expect(ada.doc.elements[DOOR].inputs.toSorted()).toEqual(['plate1', 'plate2']);
  expect(causes(ada)).toEqual([]);
});

test('a wire follows a switch that a partner renames meanwhile', () => {
  const [room, ada, bo] = pair();
  ada.set(['elements', PLATE, 'id'], 'scale');
  bo.use('wire', [9, 4.1], [18.5, 6]);
  room.settle();
  expect(bo.doc.elements[DOOR].inputs).toEqual(['scale']);
});

test('a wire to what a partner has deleted is a problem, until they undo or it is unwired', () => {
  const [room, ada, bo] = pair();
  ada.select(PLATE);
  ada.press('Delete');
  bo.use('wire', [9, 4.1], [18.5, 6]);
  room.settle();
  for (const one of room.all) expect(causes(one)).toEqual(['is "pad", but no element has that id']);
  expect(bo.editor.selection.value).toEqual([DOOR - 1]);
  ada.press('Control+z');
  room.settle();
  expect([causes(bo), bo.doc.elements[DOOR].inputs]).toEqual([[], ['pad']]);
  ada.press('Control+y');
  ada.set(['elements', DOOR - 1, 'inputs'], []);
  room.settle();
  expect(causes(bo)).toEqual([]);
});

test('a stroke that is under way while a partner grows the level lands where it was aimed, and the view stays still', () => {
  const [room, ada, bo] = pair();
  const sample = (x) => ({ point: vec(x, 8.5), pixel: vec(x, 0), shiftKey: false, altKey: false });
  const centre = bo.editor.view.centre.value;
  bo.editor.use('brush');
  bo.editor.letter.value = 'G';
  bo.editor.drag = beginDrag(bo.editor, sample(5.5), false);

  ada.editor.view.scale.value = 24;
  const { at } = handlesOf(ada.editor).find(({ side }) => side === 'left');
  ada.drag([at.x, at.y], [at.x - 3, at.y]);
  room.settle();
  bo.editor.drag.move(sample(6.5));
  bo.editor.drag.end(sample(6.5));
  bo.editor.endDrag();
  room.settle();
  expect(ada.doc).toEqual(bo.doc);
  expect([7, 8, 9, 10].map((x) => letterAt(ada.doc, vec(x, 8))).join('')).toBe('.GG.');
  expect([ada.doc.elements[CUBE].at, bo.editor.view.centre.value.x]).toEqual([[15, 4.5], centre.x + 3]);
});

test('text that is being typed stays with its element while a partner deletes an earlier one', () => {
  const [room, ada, bo] = pair();
  bo.select(CUBE);
  bo.type(['elements', CUBE, 'mass'], 33);
  ada.set(['elements', CUBE, 'mass'], 7);
  ada.set(['elements', CUBE, 'id'], 'box');
  ada.select(PLATE);
  ada.press('Delete');
  room.settle();
  expect(bo.editor.draftAt(['elements', CUBE - 1, 'mass']).text).toBe('33');
  bo.editor.commit();
  room.settle();
  expect(ada.last).toMatchObject({ type: 'cube', id: 'box', mass: 33 });
  expect(bo.editor.selection.value).toEqual([CUBE - 1]);
});

test('undoing the winner of a conflict shows the partner’s edit, and undoing that shows the first value', () => {
  const [room, ada, bo] = pair();
  ada.set(['gravity'], 5);
  bo.set(['gravity'], 9);
  room.settle();
  const [winner, loser, lost] = ada.doc.gravity === 5 ? [ada, bo, 9] : [bo, ada, 5];
  winner.editor.undo();
  expect(winner.doc.gravity).toBe(lost);
  loser.editor.undo();
  room.settle();
  expect([ada.doc.gravity, ada.editor.canUndo]).toEqual([20, false]);
});

test('guns, hints and par merge field by field', () => {
  const [room, ada, bo] = pair();
  ada.editor.edit((doc) => ({ ...doc, hints: ['One', 'Two'], par: { seconds: 9, portals: 2 } }));
  room.settle();
  for (const [path, value] of [
    [['guns', 0, 'fires'], 'a'],
    [['hints', 0], 'First'],
    [['par', 'seconds'], 30],
  ]) {
    ada.set(path, value);
  }
  for (const [path, value] of [
    [['guns', 0, 'pace'], 2],
    [['hints', 1], 'Second'],
    [['par', 'portals'], 5],
  ]) {
    bo.set(path, value);
  }
  room.settle();
  const merged = { guns: [{ fires: 'a', pace: 2 }], hints: ['First', 'Second'], par: { seconds: 30, portals: 5 } };
  expect(ada.doc).toMatchObject(merged);
});

test('edits that are within the limits apart, and over them together, give a level within them, and say so', () => {
  const [room, ada, bo] = pair(Array(LIMITS.elements - 7).fill({ type: 'any', at: [9, 9] }));
  for (const one of room.all) one.place('cube', [14, 6]);
  room.settle();
  expect([ada.doc.elements.length, writeLevel(bo.doc)]).toEqual([LIMITS.elements, writeLevel(ada.doc)]);
  expect(ada.editor.message.value).toContain('pass a limit');
});

test('a copy that was edited alone is kept beside the shared level, and deleting a copy forgets its history', () => {
  const [room, ada] = pair();
  const [store, id] = [new LevelStore(), ada.editor.id.value];
  ada.load();
  expect(ada.editor.id.value).toBe(id);
  vi.setSystemTime(Date.now() + 1000);
  store.save(id, { ...store.open(id).doc, name: 'My own way' });
  vi.useRealTimers();
  ada.load();
  room.settle();
  expect([store.open(id).doc.name, ada.doc.name]).toEqual(['My own way', 'Untitled']);
  forgetSharingOf(ada.editor.id.value);
  expect(listSharings().map(({ code }) => code)).toEqual(['PAGE1']);
});

test('every copy of a remix credits the original: a partner’s, a duplicate, and another tab’s', () => {
  const room = new Partners(2, fakeStorage(), newDoc(), 'original');
  const { id, doc } = room.all[1].editor;
  const [own, tab] = [new EditorState(new LevelStore()), new EditorState(new LevelStore())];
  own.duplicate(id.value, doc.value);
  tab.resume(own.id.value);
  for (const [gravity, editor] of [own, tab].entries()) editor.edit((old) => ({ ...old, gravity }));
  const ids = new Set([...room.all.map(({ editor }) => editor), own, tab].map((editor) => editor.id.value));
  expect([...ids].map(originOf)).toEqual(Array(4).fill({ basedOn: 'original' }));
});

test('whatever a partner does to a level, it can be had again as it was shared', () => {
  const [room, ada, bo] = pair();
  const shared = writeLevel(ada.doc);
  bo.editor.revise((old) => ({ ...old, doc: { ...old.doc, name: 'Gone', elements: [] }, keys: [] }));
  room.settle();
  expect(ada.doc).toMatchObject({ name: 'Gone', elements: [] });
  expect(writeLevel(levelAsFirstShared(ada.code))).toBe(shared);
});

test('two tabs that are both offline keep each other’s edits, in one copy', () => {
  const [, ada] = pair();
  const store = new LevelStore();
  const tab = new SharedEditor(store, new KeptCopy(ada.code, store));
  tab.edit((doc) => ({ ...doc, name: 'From the tab' }));
  ada.set(['gravity'], 3);
  ada.load();
  expect(ada.doc).toMatchObject({ name: 'From the tab', gravity: 3 });
  expect(ada.editor.id.value).toBe(tab.id.value);
});

test('a stored level of format 1 opens, and a damaged one is left alone', () => {
  const stored = { format: 1, documentId: 'd', levelId: 'l', savedAt: 0, wasGuarded: false, update: FORMAT_1 };
  const texts = { GOOD: stored, TORN: { ...stored, update: FORMAT_1.slice(0, 80) } };
  const entries = Object.entries(texts).map(([code, data]) => [`throughline.together.${code}`, JSON.stringify(data)]);
  vi.stubGlobal('localStorage', fakeStorage(Object.fromEntries(entries)));
  expect(new KeptCopy('TORN', new LevelStore()).level.isEmpty).toBe(true);
  const { file } = new KeptCopy('GOOD', new LevelStore()).level.read();
  expect(file).toMatchObject({ name: 'Kept', rows: ['#XXX', '#..G'] });
  expect(file.elements).toMatchObject([
    { type: 'plate', id: 'pad', at: [2, 0] },
    { type: 'door', at: [3, 1], inputs: ['pad'] },
  ]);
});

/** It has one change of each type. */
const FORMAT_1 =
  'AQEBAAgBBWVkaXRzAnfOAlt7InR5cGUiOiJlZGdlcyIsInRvIjp7InJpZ2h0IjozLCJ0b3AiOjJ9fSx7InR5cGUiOiJ0aWxlcyIsInNwYW5zIjpbWzAsMSwiWCIsM10sWzAsMCwiLi5HIiwxXV19LHsidHlwZSI6InNldHRpbmciLCJuYW1lIjoibmFtZSIsInZhbHVlIjoiS2VwdCJ9LHsidHlwZSI6ImFkZCIsImtleSI6ImEiLCJraW5kIjoicGxhdGUiLCJmaWVsZHMiOltbImF0IixbMSwwXV1dfSx7InR5cGUiOiJhZGQiLCJrZXkiOiJiIiwia2luZCI6ImRvb3IiLCJmaWVsZHMiOltbImF0IixbMiwxXV1dfSx7InR5cGUiOiJhZGQiLCJrZXkiOiJjIiwia2luZCI6ImN1YmUiLCJmaWVsZHMiOltbImF0IixbMSwxXV1dfV13wgFbeyJ0eXBlIjoicmVtb3ZlIiwia2V5IjoiYyJ9LHsidHlwZSI6ImZpZWxkIiwia2V5IjoiYSIsImtpbmQiOiJwbGF0ZSIsIm5hbWUiOiJpZCIsInZhbHVlIjoicGFkIn0seyJ0eXBlIjoid2lyZSIsImtleSI6ImIiLCJuYW1lIjoiaW5wdXRzIiwidG8iOiJhIiwiaXNPbiI6dHJ1ZX0seyJ0eXBlIjoiZWRnZXMiLCJ0byI6eyJsZWZ0IjotMX19XQA=';
