import { CHAMBERS, SANDBOXES } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { fakeStorage } from '../../../lib/testing/fake-storage.ts';
import { newDoc } from '../../../session/levels/level-doc.ts';
import { Builder } from '../testing/builder.ts';
import { addressOf, BLANK, openFromQuery, startFrom } from './address.ts';

const queryOf = (address) => new URL(address, 'http://host').searchParams;

/** A builder with one stored level, and the document that a reload would open. */
function setUp() {
  const storage = fakeStorage();
  const builder = new Builder(storage);
  builder.set(['name'], 'Mine');
  const reload = (address) => {
    const { editor } = new Builder(storage);
    return openFromQuery(editor, queryOf(address), false) && editor.doc.value;
  };
  return { builder, editor: builder.editor, storage, reload };
}

test('an untouched copy of any stock level, or a new one, comes back after a reload, and is not shelved', () => {
  const { editor, storage, reload } = setUp();
  for (const { id, level } of [...CHAMBERS, ...SANDBOXES, { id: BLANK, level: { file: newDoc() } }]) {
    startFrom(editor, id);
    for (const isTest of [false, true]) expect(reload(addressOf(editor, isTest)), id).toEqual(level.file);
  }
  expect(storage.length).toBe(1);
});

test('a copy that has been edited comes back with its edits', () => {
  const { builder, editor, reload } = setUp();
  startFrom(editor, CHAMBERS[0].id);
  builder.set(['gravity'], 7);
  expect(reload(addressOf(editor, true))).toEqual({ ...CHAMBERS[0].level.file, gravity: 7 });
});

test('the first level’s play-test is not of one that another tab has saved since', () => {
  expect(setUp().reload(addressOf(new Builder().editor, true))).toEqual(newDoc());
});

test('a bare address gives the level saved last, and one that names no level is not taken for another', () => {
  const { reload } = setUp();
  expect(reload('/editor').name).toBe('Mine');
  expect(['/editor?level=gone&test', '/editor?from=gone&test'].map(reload)).toEqual([false, false]);
});
