// A contest's own row.

import { parseWorkshopLevelId } from '@throughline/netcode';
import { ApiError, type ContestSummary } from '@throughline/netcode/community';
import type { Selectable } from 'kysely';
import type { ContestsTable, Db } from '../../database/tables.ts';
import type { Board } from '../boards/board.ts';

export type Contest = Selectable<ContestsTable>;

/** Who is asking. The command line is an admin with no profile. */
export interface Viewer {
  readonly id?: string | undefined;
  readonly isAdmin: boolean;
}

export function statusOf({ isCancelled, isSettled, opensAt, closesAt }: Contest): ContestSummary['status'] {
  if (isCancelled) return 'cancelled';
  // Another process, whose clock is ahead, may have settled it.
  return isSettled || Date.now() >= closesAt ? 'closed' : Date.now() >= opensAt ? 'open' : 'upcoming';
}

/** Throws an `ApiError` unless there is such a contest, and the viewer may see it. */
export async function findContest(db: Db, id: string, { isAdmin }: Viewer): Promise<Contest> {
  const contest = await db.selectFrom('contests').selectAll().where('id', '=', id).executeTakeFirst();
  if (contest && (isAdmin || !contest.isCancelled)) return contest;
  throw new ApiError(404, 'There is no such contest on this server; it may have been cancelled.');
}

/** `findContest`, and other transactions that lock it wait, in any process. So no vote slips in as it is settled. */
export async function lockContest(trx: Db, id: string, viewer: Viewer): Promise<Contest> {
  await trx
    .updateTable('contests')
    .set((eb) => ({ isSettled: eb.ref('isSettled') }))
    .where('id', '=', id)
    .execute();
  return findContest(trx, id, viewer);
}

export function coursesOf(db: Db, contestId: string): Promise<Board[]> {
  return db
    .selectFrom('contestCourses')
    .select(['level', 'players'])
    .where('contestId', '=', contestId)
    .orderBy('position')
    .execute();
}

/** The levels of a race that count. One that is not public can't be played, so a lead on it could not be challenged. */
export async function standingCourses(db: Db, contestId: string): Promise<Board[]> {
  const isPublic = (id: string): Promise<unknown> =>
    db
      .selectFrom('levels')
      .select('id')
      .where((eb) => eb.and({ id, isHidden: 0, isUnpublished: 0 }))
      .executeTakeFirst();
  const standing = [];
  for (const course of await coursesOf(db, contestId)) {
    const id = parseWorkshopLevelId(course.level)?.id;
    if (id === undefined || (await isPublic(id))) standing.push(course);
  }
  return standing;
}

/** The entries that count: public, not disqualified, and not by a banned profile. Its type is left to Kysely. */
export const standingEntries = (db: Db, contestId: string) =>
  db
    .selectFrom('contestEntries')
    .innerJoin('levels', 'levels.id', 'contestEntries.levelId')
    .innerJoin('profiles', 'profiles.id', 'levels.ownerId')
    .where((eb) => eb.and({ contestId, isDisqualified: 0, isHidden: 0, isUnpublished: 0, isBanned: 0 }));
