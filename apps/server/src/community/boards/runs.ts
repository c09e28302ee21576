// Adding and removing runs. The database's triggers keep the boards in step.

import { createHash } from 'node:crypto';
import type { Score } from '@throughline/campaign';
import { parseWorkshopLevelId } from '@throughline/netcode';
import { type Expression, sql } from 'kysely';
import { type Db, flagOf } from '../../database/tables.ts';
import { sha256 } from '../ids.ts';
import { keyOf, levelOfKey } from './board.ts';
import { editionOf } from './edition.ts';

/** The start of every run's id, which tells its replay from a room's. */
export const RUN_PREFIX = 'run-';

/** A run that has been verified, and that all of its players have agreed to post. */
export interface NewRun extends Score {
  /** The level's id in a room. */
  readonly level: string;
  /** One for each robot. */
  readonly players: readonly { readonly seat: number; readonly profileId: string }[];
  readonly playedAt: number;
  readonly postedAt: number;
  readonly replay: Uint8Array;
}

/** The same people are one team, in whichever seats. */
const teamOf = (profileIds: readonly string[]): string => sha256([...new Set(profileIds)].sort().join()).slice(0, 16);

/** It follows from the run, so a post that arrives twice, in any process, is one run. */
export function idOfRun({ level, players, replay }: NewRun): string {
  const team = teamOf(players.map(({ profileId }) => profileId));
  return RUN_PREFIX + createHash('sha256').update(`${level} ${team} `).update(replay).digest('hex').slice(0, 24);
}

/** Returns false if the run was there already. */
export async function addRun(trx: Db, run: NewRun): Promise<boolean> {
  const { level, players, ticks, portals, playedAt, postedAt, replay } = run;
  const board = keyOf({ level, players: players.length });
  const team = teamOf(players.map(({ profileId }) => profileId));
  const levelId = parseWorkshopLevelId(level)?.id ?? null;
  const [id, edition] = [idOfRun(run), editionOf(level)];
  const added = await trx
    .insertInto('runs')
    .values({ id, board, levelId, team, ticks, portals, playedAt, postedAt, edition, replay })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('seq')
    .executeTakeFirst();
  if (!added) return false;
  await trx
    .insertInto('runPlayers')
    .values(players.map((player) => ({ ...player, runSeq: added.seq, board })))
    .execute();
  return true;
}

/** Takes a run off its boards, or puts it back. Its team's next best takes its place. Returns whether there is such a run. */
export async function strikeRun(db: Db, id: string, isStruck = true): Promise<boolean> {
  const update = db
    .updateTable('runs')
    .set({ isStruck: flagOf(isStruck) })
    .where('id', '=', id);
  return (await update.returning('seq').executeTakeFirst()) !== undefined;
}

const seqsOf = (db: Db, profileId: string) =>
  db.selectFrom('runPlayers').select('runSeq').where('profileId', '=', profileId);

/** Strikes every run that a profile is in, or puts them all back. Returns how many changed. */
export async function strikeRunsOf(db: Db, profileId: string, isStruck = true): Promise<number> {
  const update = db
    .updateTable('runs')
    .set({ isStruck: flagOf(isStruck) })
    .where('isStruck', '=', flagOf(!isStruck));
  return (await update.where('seq', 'in', seqsOf(db, profileId)).returning('seq').execute()).length;
}

/** Runs that one statement deletes, in under a tenth of a second. Other queries get their turns in between. */
export const DELETION_BATCH = 100;

/** Deletes the runs that `batch` selects, until it selects none. Returns how many there were. */
async function deleteAll(db: Db, batch: Expression<{ runSeq: number }>): Promise<number> {
  const isInBatch = sql<boolean>`seq in ${batch}`;
  for (let total = 0; ; ) {
    const { length } = await db.deleteFrom('runs').where(isInBatch).returning('seq').execute();
    if (length === 0) return total;
    total += length;
  }
}

/** Deletes every run that a profile is in. Returns how many there were. */
export const deleteRunsOf = (db: Db, profileId: string): Promise<number> =>
  deleteAll(db, seqsOf(db, profileId).limit(DELETION_BATCH));

/** Deletes every run on any version of a workshop level. Returns how many there were. */
export const deleteRunsOn = (db: Db, levelId: string): Promise<number> =>
  deleteAll(db, db.selectFrom('runs').select('seq as runSeq').where('levelId', '=', levelId).limit(DELETION_BATCH));

/** A run as its own players and the host see it. `id` is its replay's too. */
export interface RunRecord extends Score {
  readonly id: string;
  readonly level: string;
  readonly playedAt: number;
  readonly isStruck: boolean;
  readonly isArchived: boolean;
}

/** Every run that a profile is in, from the newest. */
export async function runsOf(db: Db, profileId: string): Promise<RunRecord[]> {
  const rows = await db
    .selectFrom('runs')
    .select(['id', 'board', 'ticks', 'portals', 'playedAt', 'isStruck', 'isArchived'])
    .where('seq', 'in', seqsOf(db, profileId))
    .orderBy('seq', 'desc')
    .execute();
  return rows.map(({ board, isStruck, isArchived, ...rest }) => ({
    ...rest,
    level: levelOfKey(board),
    isStruck: isStruck === 1,
    isArchived: isArchived === 1,
  }));
}
