// Which replays are listed and which are deleted, so that no room or address can crowd out the others.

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
export function listingOrder(replays: readonly Tagged[]): Tagged[] {
  const used = new Map<string, number>();
  const spend = (key: string): number => used.set(key, (used.get(key) ?? 0) + 1).get(key) as number;
  const tierOf = ({ rank, address, room }: Tagged): number => {
    const key = `${rank === 'junk'} ${address}`;
    const excess = spend(`${key} ${room}`) > LIST_QUOTA.room ? 2 : spend(key) > LIST_QUOTA.address ? 1 : 0;
    return (rank === 'junk' ? 3 : 0) + excess;
  };
  return replays
    .map((replay) => ({ replay, tier: tierOf(replay) }))
    .sort((a, b) => a.tier - b.tier)
    .map(({ replay }) => replay);
}

/** What to delete so that the rest fit in `maxBytes`. Expects the newest first. */
export function evictions(replays: readonly Stored[], maxBytes: number): Stored[] {
  const ofRank = (rank: Rank): Stored[] => replays.filter((replay) => replay.rank === rank);
  const victims = new Set<Stored>();
  let excess = bytesOf(replays) - maxBytes;
  const evict = (candidates: readonly Stored[], wantedBytes: number): void => {
    const target = Math.max(0, excess - wantedBytes);
    for (const replay of candidates) {
      if (excess <= target) return;
      if (replay.isRunning || victims.has(replay)) continue;
      victims.add(replay);
      excess -= replay.bytes;
    }
  };
  const valued = heaviestFirst(ofRank('valued'));
  evict(heaviestFirst(ofRank('junk')), Infinity);
  evict(valued, bytesOf(valued) - VALUED_SHARE * maxBytes);
  evict(heaviestFirst(ofRank('ordinary')), Infinity);
  evict(valued, Infinity);
  return [...victims];
}

const bytesOf = (replays: readonly Stored[]): number => replays.reduce((sum, { bytes }) => sum + bytes, 0);

/** Sorts for deletion: the address with the most bytes first, and within it the oldest replay of its largest room. */
const heaviestFirst = (newestFirst: readonly Stored[]): Stored[] =>
  byBacklog(byBacklog(newestFirst, 'room'), 'address').reverse();

/** Sorts by the bytes that each replay's source has ahead of it, so that the last belongs to the source with the most. */
function byBacklog(replays: readonly Stored[], source: 'room' | 'address'): Stored[] {
  const totals = new Map<string, number>();
  return replays
    .map((replay) => {
      const backlog = totals.get(replay[source]) ?? 0;
      totals.set(replay[source], backlog + replay.bytes);
      return { replay, backlog };
    })
    .sort((a, b) => a.backlog - b.backlog)
    .map(({ replay }) => replay);
}
