// Which of this browser's replays stay when there is no room for them all.

import type { ListedReplay } from '@throughline/netcode';

export interface StoredReplay extends ListedReplay {
  /** The time of the fastest solving in it, if any. */
  readonly runTicks: number | null;
  /** Its chamber's, if that has been reworked. */
  readonly layout?: number;
  /** The size of its file, and how many pieces that is stored in. */
  readonly bytes: number;
  readonly pieces: number;
}

/** About sixteen hours of busy play, and a list that can still be read through. */
const QUOTA = { bytes: 50_000_000, count: 200 };

export const newestFirst = (a: ListedReplay, b: ListedReplay): number => b.date.localeCompare(a.date);

/** The fastest run of each chamber, by the chamber's id. Each layout of a reworked chamber has its own. */
export function bestRuns(entries: readonly StoredReplay[]): Map<string, StoredReplay> {
  const bests = new Map<string, StoredReplay>();
  for (const entry of entries) {
    const { chamber, layout, runTicks } = entry;
    const key = layout ? `${chamber}@${layout}` : String(chamber);
    if (chamber !== null && runTicks !== null && runTicks < (bests.get(key)?.runTicks ?? Infinity))
      bests.set(key, entry);
  }
  return bests;
}

/** Those that must go: the oldest, and a best run only once nothing else is left. */
export function overflowOf(entries: readonly StoredReplay[], quota = QUOTA): StoredReplay[] {
  const bests = new Set(bestRuns(entries).values());
  let bytes = 0;
  return entries
    .toSorted((a, b) => Number(bests.has(b)) - Number(bests.has(a)) || newestFirst(a, b))
    .filter((entry, index) => {
      bytes += entry.bytes;
      return index >= quota.count || bytes > quota.bytes;
    });
}
