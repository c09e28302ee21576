import { expect, test } from 'vitest';
import { fakeStorage } from '../../../lib/testing/fake-storage.ts';
import { newDoc } from '../../../session/levels/level-doc.ts';
import { LevelStore } from '../../../session/levels/level-store.ts';
import { Builder } from '../testing/builder.ts';

function setUp() {
  const storage = fakeStorage();
  const builder = new Builder(storage);
  return { builder, editor: builder.editor, reloaded: () => new LevelStore().list()[0].doc };
}

test('text is stored as it is typed, and is one step of the history', () => {
  const { builder, editor, reloaded } = setUp();
  for (const name of ['H', 'Ha', 'Hall']) builder.type(['name'], name);
  expect([reloaded().name, editor.saving.value, editor.hasRefusedText.value]).toEqual(['Hall', 'saved', false]);
  editor.undo();
  expect([builder.doc.name, reloaded().name, editor.history.value.past]).toEqual(['Untitled', 'Untitled', null]);
});

test('text that is dropped is no longer stored', () => {
  const { builder, editor, reloaded } = setUp();
  builder.type(['gravity'], 3);
  editor.discard(['gravity']);
  expect([reloaded().gravity, editor.draftAt(['gravity']), editor.history.value.past]).toEqual([20, undefined, null]);
});

test.each([
  ['saving', ({ editor }) => editor.save()],
  ['another edit', (builder) => builder.set(['gravity'], 5)],
  ['typing elsewhere', (builder) => builder.type(['gravity'], 5)],
  ['opening another level', ({ editor }) => editor.start(newDoc())],
])('text outlasts %s', (_, action) => {
  const { builder, editor, reloaded } = setUp();
  builder.type(['name'], 'Hall');
  const id = editor.id.value;
  action(builder);
  expect(reloaded().name).toBe('Hall');
  editor.resume(id);
  expect(builder.doc.name).toBe('Hall');
});

test('refused text stays in its field until it is mended, and no start of it is stored', () => {
  const { builder, editor, reloaded } = setUp();
  for (const gravity of [5, 50, 500, 5000]) builder.type(['gravity'], gravity);
  expect([reloaded().gravity, editor.hasRefusedText.value]).toEqual([20, true]);
  expect(editor.commit()).toBe(false);
  expect(editor.message.value).toBe('Gravity must be at most 1000, but is 5000.');
  builder.set(['name'], 'Hall');
  expect([editor.draftAt(['gravity']).text, editor.hasRefusedText.value]).toEqual(['5000', true]);
  builder.type(['gravity'], 50);
  expect(editor.commit()).toBe(true);
  expect([reloaded().gravity, editor.hasRefusedText.value]).toEqual([50, false]);
});

test('refused text keeps to its own element, and goes with it', () => {
  const { builder, editor } = setUp();
  builder.type(['elements', 1, 'id'], 'x'.repeat(65));
  builder.select(0);
  builder.press('Delete');
  expect([0, 1].map((index) => editor.draftAt(['elements', index, 'id'])?.text.length)).toEqual([65, undefined]);
  builder.select(0);
  builder.press('Delete');
  expect(editor.hasRefusedText.value).toBe(false);
});
