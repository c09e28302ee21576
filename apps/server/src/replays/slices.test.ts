import { expect, test } from 'vitest';
import { ownTurn, sortInSlices } from './slices.ts';

/** Counts the event loop's turns until `work` is done. */
async function whileCounting(work) {
  const clock = { turns: 0 };
  let next;
  const count = () => {
    clock.turns++;
    next = setImmediate(count);
  };
  count();
  return work(clock).finally(() => clearImmediate(next));
}

test('slices that are due together each get a turn of their own', async () => {
  const turns = await whileCounting((clock) => Promise.all([1, 2, 3].map(() => ownTurn().then(() => clock.turns))));
  expect(new Set(turns).size).toBe(3);
});

test('a long list is sorted stably, with little work on any one turn', async () => {
  const items = Array.from({ length: 10_001 }, (_, index) => [(index * 7919) % 100, index]);
  const comparisons = [];
  const sorted = await whileCounting((clock) =>
    sortInSlices(items, ([a], [b]) => {
      comparisons[clock.turns] = (comparisons[clock.turns] ?? 0) + 1;
      return a - b;
    }),
  );
  expect(sorted.join()).toBe(items.toSorted(([a], [b]) => a - b).join());
  expect(Math.max(...comparisons.flat())).toBeLessThanOrEqual(2048);
});
