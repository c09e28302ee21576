// Counts the work that a step does, so that a server can bound a tick of a level that a stranger made. A level within
// every stated limit can still take seconds over one tick. Each loop that grows with a level calls `spend`.

/** A step needed more work than it was allowed. It changes nothing, so there is nothing to undo. */
export class TooMuchWork extends Error {}

/** A typed array, because changing a fraction in a plain variable allocates. */
const left = new Float64Array([Infinity]);

/** A unit is about what it takes to test one body against one portal, wall or other body. */
export function spend(units: number): void {
  left[0] = (left[0] as number) - units;
  if (left[0] < 0) throw new TooMuchWork();
}

/** Calls `work`, and gives its result and the units that it spent. Throws `TooMuchWork` as soon as they pass `limit`. */
export function withinWork<Result>(limit: number, work: () => Result): { result: Result; units: number } {
  left[0] = limit;
  try {
    return { result: work(), units: limit - left[0] };
  } finally {
    left[0] = Infinity;
  }
}
