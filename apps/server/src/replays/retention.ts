// Which replays are listed and which are deleted, so that no room or address can crowd out the others.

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
export async function listingOrder(replays: readonly Tagged[]): Promise<Tagged[]> {
  const used = new Map<string, number>();
  const spend = (key: string): number => used.set(key, (used.get(key) ?? 0) + 1).get(key) as number;
  const tierOf = ({ rank, address, room }: Tagged): number => {
    const key = `${rank === 'junk'} ${address}`;
    const excess = spend(`${key} ${room}`) > LIST_QUOTA.room ? 2 : spend(key) > LIST_QUOTA.address ? 1 : 0;
    return (rank === 'junk' ? 3 : 0) + excess;
  };
  const tiers: Tagged[][] = [[], [], [], [], [], []];
  await forEachInSlices(replays, (replay) => tiers[tierOf(replay)]?.push(replay));
  return ([] as Tagged[]).concat(...tiers);
}

/** What to delete so that the rest fit in `maxBytes`. Expects the newest first. */
export async function evictions(replays: readonly Stored[], maxBytes: number): Promise<Stored[]> {
  let excess = (await bytesOf(replays)) - maxBytes;
  if (excess <= 0) return [];
  const ofRank = async (rank: Rank): Promise<Stored[]> =>
    heaviestFirst(await mapInSlices(replays, (replay) => (replay.rank === rank ? replay : null)));
  const victims = new Set<Stored>();
  const evict = (candidates: readonly Stored[], wantedBytes: number): Promise<void> => {
    const target = Math.max(0, excess - wantedBytes);
    return forEachInSlices(candidates, (replay) => {
      if (excess <= target || replay.isRunning || victims.has(replay)) return;
      victims.add(replay);
      excess -= replay.bytes;
    });
  };
  const valued = await ofRank('valued');
  await evict(await ofRank('junk'), Infinity);
  await evict(valued, (await bytesOf(valued)) - VALUED_SHARE * maxBytes);
  await evict(await ofRank('ordinary'), Infinity);
  await evict(valued, Infinity);
  return [...victims];
}

async function bytesOf(replays: readonly Stored[]): Promise<number> {
  let sum = 0;
  await forEachInSlices(replays, ({ bytes }) => {
    sum += bytes;
  });
  return sum;
}

/** Sorts for deletion: the address with the most bytes first, and within it the oldest replay of its largest room. */
const heaviestFirst = async (newestFirst: readonly Stored[]): Promise<Stored[]> =>
  (await byBacklog(await byBacklog(newestFirst, 'room'), 'address')).reverse();

/** Sorts by the bytes that each replay's source has ahead of it, so that the last belongs to the source with the most. */
async function byBacklog(replays: readonly Stored[], source: 'room' | 'address'): Promise<Stored[]> {
  const totals = new Map<string, number>();
  const weighed = await mapInSlices(replays, (replay) => {
    const backlog = totals.get(replay[source]) ?? 0;
    totals.set(replay[source], backlog + replay.bytes);
    return { replay, backlog };
  });
  return mapInSlices(await sortInSlices(weighed, (a, b) => a.backlog - b.backlog), ({ replay }) => replay);
}
