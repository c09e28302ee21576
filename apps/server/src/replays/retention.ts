// Which replays are listed and which are deleted, so that no room or address can crowd out the others.
// A folder may hold very many, so they are given as rows, and `describe` makes an object of one only for a moment.

import { forEachInSlices, mapInSlices, sortInSlices } from './slices.ts';
import type { Rank, Tagged } from './tags.ts';

/** Places in the list that one room and one address get, before older replays of others are preferred. */
const LIST_QUOTA = { room: 10, address: 25 } as const;

/**
 * The share of the cap that valued replays may fill. If they could fill it all, each new match would be deleted as it
 * ended.
 */
const VALUED_SHARE = 0.9;

export interface Stored extends Tagged {
  readonly bytes: number;
  /** A replay that may still be written to is counted, and never deleted. */
  readonly isRunning: boolean;
}

/** The order in which replays get a place in the list. Expects the newest first. */
export async function listingOrder<Row>(rows: readonly Row[], describe: (row: Row) => Tagged): Promise<Row[]> {
  const used = new Map<string, number>();
  const spend = (key: string): number => used.set(key, (used.get(key) ?? 0) + 1).get(key) as number;
  const tierOf = ({ rank, address, room }: Tagged): number => {
    const key = `${rank === 'junk'} ${address}`;
    const excess = spend(`${key} ${room}`) > LIST_QUOTA.room ? 2 : spend(key) > LIST_QUOTA.address ? 1 : 0;
    return (rank === 'junk' ? 3 : 0) + excess;
  };
  const tiers: Row[][] = [[], [], [], [], [], []];
  await forEachInSlices(rows, (row) => tiers[tierOf(describe(row))]?.push(row));
  return ([] as Row[]).concat(...tiers);
}

/** What to delete so that the rest fit in `maxBytes`. Expects the newest first. */
export async function evictions<Row>(
  rows: readonly Row[],
  describe: (row: Row) => Stored,
  maxBytes: number,
): Promise<Row[]> {
  const ranked: Record<Rank, Row[]> = { junk: [], ordinary: [], valued: [] };
  let [excess, valuedBytes] = [-maxBytes, 0];
  await forEachInSlices(rows, (row) => {
    const { rank, bytes } = describe(row);
    ranked[rank].push(row);
    excess += bytes;
    if (rank === 'valued') valuedBytes += bytes;
  });
  const victims = new Set<Row>();
  const evict = async (rank: Rank, wantedBytes: number): Promise<void> => {
    const target = Math.max(0, excess - wantedBytes);
    if (excess <= target) return;
    await forEachInSlices(await heaviestFirst(ranked[rank], describe), (row) => {
      if (excess <= target || victims.has(row) || describe(row).isRunning) return;
      victims.add(row);
      excess -= describe(row).bytes;
    });
  };
  await evict('junk', Infinity);
  await evict('valued', valuedBytes - VALUED_SHARE * maxBytes);
  await evict('ordinary', Infinity);
  await evict('valued', Infinity);
  return [...victims];
}

/** Sorts for deletion: the address with the most bytes first, and within it the oldest replay of its largest room. */
async function heaviestFirst<Row>(newestFirst: readonly Row[], describe: (row: Row) => Stored): Promise<Row[]> {
  return (await byBacklog(await byBacklog(newestFirst, describe, 'room'), describe, 'address')).reverse();
}

/** Sorts by the bytes that each replay's source has ahead of it, so that the last belongs to the source with the most. */
async function byBacklog<Row>(
  rows: readonly Row[],
  describe: (row: Row) => Stored,
  source: 'room' | 'address',
): Promise<Row[]> {
  const totals = new Map<string, number>();
  const backlogs: number[] = [];
  const places = await mapInSlices(rows, (row) => {
    const replay = describe(row);
    const backlog = totals.get(replay[source]) ?? 0;
    totals.set(replay[source], backlog + replay.bytes);
    return backlogs.push(backlog) - 1;
  });
  const sorted = await sortInSlices(places, (a, b) => (backlogs[a] as number) - (backlogs[b] as number));
  return mapInSlices(sorted, (place) => rows[place] as Row);
}
