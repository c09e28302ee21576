import { expect, test } from 'vitest';
import { LevelStore } from '../../session/levels/level-store.ts';
import { newPlan } from '../../session/levels/plan.ts';
import { Builder, fakeStorage } from './testing/builder.ts';

function setUp() {
  const storage = fakeStorage();
  const builder = new Builder(storage);
  return { builder, bench: builder.bench, reloaded: () => new LevelStore(() => storage).list()[0].plan };
}

test('text is stored as it is typed, and is one step of the history', () => {
  const { builder, bench, reloaded } = setUp();
  for (const name of ['H', 'Ha', 'Hall']) builder.type(['name'], name);
  expect([reloaded().name, bench.saving.value, bench.hasRefusedText.value]).toEqual(['Hall', 'saved', false]);
  bench.undo();
  expect([builder.plan.name, reloaded().name, bench.history.value.past]).toEqual(['Untitled', 'Untitled', null]);
});

test('text that is dropped is no longer stored', () => {
  const { builder, bench, reloaded } = setUp();
  builder.type(['gravity'], 3);
  bench.discard(['gravity']);
  expect([reloaded().gravity, bench.draftAt(['gravity']), bench.history.value.past]).toEqual([20, undefined, null]);
});

test.each([
  ['saving', ({ bench }) => bench.save()],
  ['another edit', (builder) => builder.set(['gravity'], 5)],
  ['typing elsewhere', (builder) => builder.type(['gravity'], 5)],
  ['opening another level', ({ bench }) => bench.start(newPlan())],
])('text outlasts %s', (_, deed) => {
  const { builder, bench, reloaded } = setUp();
  builder.type(['name'], 'Hall');
  const id = bench.id.value;
  deed(builder);
  expect(reloaded().name).toBe('Hall');
  bench.resume(id);
  expect(builder.plan.name).toBe('Hall');
});

test('refused text stays in its field until it is mended, and no start of it is stored', () => {
  const { builder, bench, reloaded } = setUp();
  for (const gravity of [5, 50, 500, 5000]) builder.type(['gravity'], gravity);
  expect([reloaded().gravity, bench.hasRefusedText.value]).toEqual([20, true]);
  expect(bench.commit()).toBe(false);
  expect(bench.news.value).toBe('Gravity must be at most 1000, but is 5000.');
  builder.set(['name'], 'Hall');
  expect([bench.draftAt(['gravity']).text, bench.hasRefusedText.value]).toEqual(['5000', true]);
  builder.type(['gravity'], 50);
  expect(bench.commit()).toBe(true);
  expect([reloaded().gravity, bench.hasRefusedText.value]).toEqual([50, false]);
});

test('refused text keeps to its own element, and goes with it', () => {
  const { builder, bench } = setUp();
  builder.type(['elements', 1, 'id'], 'x'.repeat(65));
  builder.select(0);
  builder.press('Delete');
  expect([0, 1].map((index) => bench.draftAt(['elements', index, 'id'])?.text.length)).toEqual([65, undefined]);
  builder.select(0);
  builder.press('Delete');
  expect(bench.hasRefusedText.value).toBe(false);
});
