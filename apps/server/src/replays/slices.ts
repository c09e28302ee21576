// Long work in short slices, one on each turn of the event loop, so that no room's tick waits for it.

import { setImmediate } from 'node:timers/promises';

/** Items in a slice, which is then about a millisecond's work at most. */
const SLICE_ITEMS = 512;

/** The same for a sort, whose steps are smaller. */
const SLICE_COMPARISONS = 2048;

let lastTurn: Promise<void> = Promise.resolve();

/** Resolves on a turn of the event loop that no other caller gets, so slices that are due together never add up. */
export function ownTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}

export async function forEachInSlices<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
  let count = 0;
  for (const item of items) {
    visit(item);
    if (++count % SLICE_ITEMS === 0) await ownTurn();
  }
}

/** Keeps each result that is not null. */
export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  resultOf: (item: Item) => Result | null,
): Promise<Result[]> {
  const results: Result[] = [];
  await forEachInSlices(items, (item) => {
    const result = resultOf(item);
    if (result !== null) results.push(result);
  });
  return results;
}

/** A stable merge sort. It goes to and fro between two lists, so it leaves the garbage collector nothing to copy. */
export async function sortInSlices<Item>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
): Promise<Item[]> {
  let [from, to] = [items.slice(), items.slice()];
  let steps = 0;
  for (let width = 1; width < items.length; width *= 2) {
    for (let start = 0; start < items.length; start += 2 * width) {
      const middle = Math.min(start + width, items.length);
      const end = Math.min(middle + width, items.length);
      for (let at = start, left = start, right = middle; at < end; at++) {
        if (++steps % SLICE_COMPARISONS === 0) await ownTurn();
        const isLeft = right === end || (left < middle && compare(from[left] as Item, from[right] as Item) <= 0);
        to[at] = from[isLeft ? left++ : right++] as Item;
      }
    }
    [from, to] = [to, from];
  }
  return from;
}
