// Ranks and spreads, read from the tree of counts that the database keeps. Neither costs more on a larger board.

import type { Score } from '@throughline/campaign';
import { BOARD_ORDERS, type BoardOrder, type Spread } from '@throughline/netcode/community';
import { sql } from 'kysely';
import type { Db } from '../../database/tables.ts';

/** As in the migration: a bucket of tier N holds the scores that agree in all but their last 5 × N bits. */
const TIER_BITS = 5;
const TIERS = [0, 1, 2, 3, 4, 5];
const TOP_TIER = 5;

/** The parts of a score by portals. More portals than this count as this many. */
const MAX = { ticks: 2 ** 20 - 1, portals: 2 ** 10 - 1 };

/** For each order: the tier whose buckets a spread is made of, and the ticks or portals that one of them covers. */
const SPREAD_UNIT = { time: { tier: 1, width: 32 }, portals: { tier: 4, width: 1 } };

/** Bins in a spread, at most. */
const MAX_BINS = 24;

/** The share of teams that a spread's bins cover. The slowest go in the last, so that they don't squash the rest. */
const COVERED_SHARE = 0.95;

/** An order as the tables have it. */
export const measureOf = (by: BoardOrder): number => BOARD_ORDERS.indexOf(by);

/** One number to sort a result by, as the table of runs works it out. Lower is better. */
export function scoreBy(by: BoardOrder, result: Score): number {
  const ticks = Math.min(result.ticks, MAX.ticks);
  return by === 'time' ? ticks : Math.min(result.portals, MAX.portals) * (MAX.ticks + 1) + ticks;
}

const sumOf = (board: string, measure: number, tier: number, from: number, before: number) =>
  sql`(select coalesce(sum(teams), 0) from best_counts
    where board = ${board} and measure = ${sql.lit(measure)} and tier = ${sql.lit(tier)} and bucket >= ${from} and bucket < ${before})`;

/** One more than the number of teams with a better score. It reads at most 31 buckets in each tier. */
export async function rankOf(db: Db, board: string, by: BoardOrder, score: number): Promise<number> {
  const sums = TIERS.map((tier) => {
    const bucket = score >> (TIER_BITS * tier);
    return sumOf(board, measureOf(by), tier, (bucket >> TIER_BITS) << TIER_BITS, bucket);
  });
  const { rows } = await sql<{ better: number }>`select ${sql.join(sums, sql` + `)} as better`.execute(db);
  return 1 + (rows[0]?.better ?? 0);
}

/** How many teams each of these boards has. */
export async function teamsOn(db: Db, boards: readonly string[]): Promise<number[]> {
  const rows = await db
    .selectFrom('bestCounts')
    .select(['board', 'teams'])
    .where('board', 'in', boards)
    .where((eb) => eb.and({ measure: measureOf('time'), tier: TOP_TIER, bucket: 0 }))
    .execute();
  return boards.map((board) => rows.find((row) => row.board === board)?.teams ?? 0);
}

/** The spread of a board's results, with `extra` among them if it is given. */
export async function spreadOf(db: Db, board: string, by: BoardOrder, extra?: number): Promise<Spread> {
  const unit = SPREAD_UNIT[by];
  const read = async (tier: number, before: number): Promise<{ bucket: number; teams: number }[]> => {
    const rows = await db
      .selectFrom('bestCounts')
      .select(['bucket', 'teams'])
      .where((eb) => eb.and({ board, measure: measureOf(by), tier }))
      .where('bucket', '<', before)
      .execute();
    const bucket = extra === undefined ? before : extra >> (TIER_BITS * tier);
    return [...rows, ...(bucket < before ? [{ bucket, teams: 1 }] : [])].sort((a, b) => a.bucket - b.bucket);
  };
  const coarse = await read(unit.tier + 1, 2 ** 30);
  const total = coarse.reduce((sum, { teams }) => sum + teams, 0);
  const fine = await read(unit.tier, (lastCovered(coarse, total) + 1) << TIER_BITS);
  const first = fine[0]?.bucket ?? 0;
  const span = lastCovered(fine, total) - first + 1;
  const perBin = Math.ceil(span / (MAX_BINS - 1));
  const counts: number[] = Array(Math.ceil(span / perBin)).fill(0);
  let beyond = total;
  for (const { bucket, teams } of fine) {
    const bin = Math.floor((bucket - first) / perBin);
    if (bin >= counts.length) break;
    counts[bin] = (counts[bin] as number) + teams;
    beyond -= teams;
  }
  return { from: first * unit.width, width: perBin * unit.width, counts: [...counts, beyond] };
}

/** The bucket by which `COVERED_SHARE` of all teams have been counted. */
function lastCovered(buckets: readonly { bucket: number; teams: number }[], total: number): number {
  let counted = 0;
  for (const { bucket, teams } of buckets) {
    counted += teams;
    if (counted >= COVERED_SHARE * total) return bucket;
  }
  return buckets.at(-1)?.bucket ?? 0;
}
