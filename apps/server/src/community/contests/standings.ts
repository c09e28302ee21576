// Who stands where. An open contest's standings are worked out at each read. A closed one's are stored once, and read back.

import { CONTEST_LIMITS } from '@throughline/netcode/community';
import type { ContestResultsTable, Db } from '../../database/tables.ts';
import { readWindow } from '../boards/reading.ts';
import { type Contest, lockContest, standingCourses, standingEntries } from './contests.ts';

export type Placing = Omit<ContestResultsTable, 'contestId' | 'position'>;

/** From the highest score. Equal scores share a rank, and keep their order. */
function ranked(unranked: readonly Omit<Placing, 'course' | 'rank'>[]): Placing[] {
  const sorted = unranked.toSorted((a, b) => b.score - a.score);
  return sorted.map((one) => ({ ...one, course: '', rank: 1 + sorted.findIndex(({ score }) => score === one.score) }));
}

async function countVotes(db: Db, { id, closesAt }: Contest): Promise<Placing[]> {
  const rows = await standingEntries(db, id)
    .select((eb) => [
      'levels.id as subject',
      eb
        .selectFrom('contestVotes')
        .innerJoin('profiles as voters', 'voters.id', 'contestVotes.profileId')
        .select(({ fn }) => fn.countAll<number>().as('votes'))
        .where('contestVotes.contestId', '=', id)
        .whereRef('contestVotes.levelId', '=', 'levels.id')
        .where('voters.isBanned', '=', 0)
        .as('score'),
      eb
        .selectFrom('levelVersions')
        .select(({ fn }) => fn.max('levelVersions.version').as('version'))
        .whereRef('levelVersions.levelId', '=', 'levels.id')
        .where('levelVersions.createdAt', '<', closesAt)
        .as('detail'),
    ])
    .orderBy('enteredAt')
    .orderBy('levels.seq')
    .execute();
  return ranked(rows.map(({ subject, score, detail }) => ({ subject, score: score ?? 0, detail: detail ?? 1 })));
}

/** Each level's runs, and then the players by their points. A player scores once on a level, with their best team. */
async function timeRuns(db: Db, { id, rankedBy, opensAt, closesAt }: Contest): Promise<Placing[]> {
  const { places, firstPoints } = CONTEST_LIMITS;
  const [placings, points] = [[] as Placing[], new Map<string, number>()];
  for (const board of await standingCourses(db, id)) {
    const runs = await readWindow(db, board, rankedBy, { from: opensAt, to: closesAt, limit: places });
    const hasScored = new Set<string>();
    for (const { replay: subject, ticks, portals, ...run } of runs) {
      const rank = run.rank ?? places;
      placings.push({ course: board.level, rank, subject, score: ticks, detail: portals });
      if (rank > firstPoints) continue;
      const team = await db
        .selectFrom('runPlayers')
        .innerJoin('runs', 'runs.seq', 'runSeq')
        .select('profileId')
        .where('runs.id', '=', subject)
        .orderBy('seat')
        .execute();
      for (const { profileId } of team) {
        if (!hasScored.has(profileId)) points.set(profileId, (points.get(profileId) ?? 0) + firstPoints + 1 - rank);
        hasScored.add(profileId);
      }
    }
  }
  const leaders = ranked([...points].map(([subject, score]) => ({ subject, score, detail: 0 })));
  return [...placings, ...leaders.slice(0, places)];
}

export const countNow = (db: Db, contest: Contest): Promise<Placing[]> =>
  contest.kind === 'build' ? countVotes(db, contest) : timeRuns(db, contest);

export function standingsOf(db: Db, contest: Contest): Promise<Placing[]> {
  if (!contest.isSettled) return countNow(db, contest);
  return db
    .selectFrom('contestResults')
    .select(['course', 'rank', 'subject', 'score', 'detail'])
    .where('contestId', '=', contest.id)
    .orderBy('position')
    .execute();
}

/** Makes these a locked contest's results. With null it has none, and is counted afresh. */
export async function storeResults(trx: Db, contestId: string, results: readonly Placing[] | null): Promise<void> {
  await trx.deleteFrom('contestResults').where('contestId', '=', contestId).execute();
  const rows = (results ?? []).map((placing, position) => ({ ...placing, contestId, position }));
  if (rows.length > 0) await trx.insertInto('contestResults').values(rows).execute();
  await trx
    .updateTable('contests')
    .set({ isSettled: results ? 1 : 0 })
    .where('id', '=', contestId)
    .execute();
}

/** Stores the results of every contest that has closed and has none. `db` must not be a transaction. */
export async function settleContests(db: Db): Promise<void> {
  const due = await db
    .selectFrom('contests')
    .select('id')
    .where('isSettled', '=', 0)
    .where('closesAt', '<=', Date.now())
    .execute();
  for (const { id } of due) {
    await db.transaction().execute(async (trx) => {
      const contest = await lockContest(trx, id, { isAdmin: true });
      if (!contest.isSettled && contest.closesAt <= Date.now())
        await storeResults(trx, id, await countNow(trx, contest));
    });
  }
}
