// Long work in short slices, one on each turn of the event loop, so that no room's tick waits for it.

import { setImmediate } from 'node:timers/promises';

/** Items in a slice: well under a millisecond's work on each of them. */
const SLICE_ITEMS = 1024;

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

/** A stable merge sort. */
export async function sortInSlices<Item>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
): Promise<Item[]> {
  if (items.length <= SLICE_ITEMS) return items.toSorted(compare);
  const middle = items.length >> 1;
  const left = await sortInSlices(items.slice(0, middle), compare);
  const right = await sortInSlices(items.slice(middle), compare);
  const merged = items.slice();
  for (let at = 0, fromLeft = 0; at < merged.length; at++) {
    if (at % SLICE_ITEMS === 0) await ownTurn();
    const fromRight = at - fromLeft;
    const isLeft =
      fromRight === right.length ||
      (fromLeft < left.length && compare(left[fromLeft] as Item, right[fromRight] as Item) <= 0);
    merged[at] = (isLeft ? left[fromLeft++] : right[fromRight]) as Item;
  }
  return merged;
}
