// Contests as a viewer sees them. What has been hidden, struck or deleted since the close is left out, and moves no rank.

import { parseWorkshopLevelId } from '@throughline/netcode';
import {
  CONTEST_LIMITS,
  type ContestCourse,
  type ContestDetails,
  type ContestEntry,
  type ContestSummary,
} from '@throughline/netcode/community';
import { sql } from 'kysely';
import type { Db } from '../../database/tables.ts';
import { nameOfLevel } from '../boards/board.ts';
import { describeRuns } from '../boards/reading.ts';
import { publicName } from '../profiles.ts';
import { selectLevels, summaryOf } from '../workshop/levels.ts';
import { type Contest, findContest, standingCourses, standingEntries, statusOf, type Viewer } from './contests.ts';
import { type Placing, settleContests, standingsOf } from './standings.ts';

const iso = (time: number): string => new Date(time).toISOString();

/** SQL has no empty list. */
const idsOf = (placings: readonly Placing[]): string[] => ['', ...placings.map(({ subject }) => subject)];

const isSecret = (contest: Contest, viewer: Viewer): boolean => !viewer.isAdmin && statusOf(contest) === 'upcoming';

async function entriesOf(db: Db, contestId: string, placings: Placing[], { id = '' }: Viewer): Promise<ContestEntry[]> {
  const rows = await selectLevels(db)
    .innerJoin('contestEntries', 'contestEntries.levelId', 'levels.id')
    .leftJoin('levelMarks', (join) =>
      join.onRef('levelMarks.levelId', '=', 'levels.id').on('levelMarks.profileId', '=', id),
    )
    .leftJoin('contestVotes', (join) =>
      join
        .onRef('contestVotes.levelId', '=', 'levels.id')
        .on('contestVotes.contestId', '=', contestId)
        .on('contestVotes.profileId', '=', id),
    )
    .select(['hasPlayed', 'contestVotes.profileId as voter'])
    .where((eb) => eb.and({ 'contestEntries.contestId': contestId, isDisqualified: 0, isHidden: 0, isUnpublished: 0 }))
    .where('levels.id', 'in', idsOf(placings))
    .execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  return placings.flatMap(({ rank, subject, score: votes, detail: version }) => {
    const row = byId.get(subject);
    if (!row) return [];
    const own = { isOwn: row.ownerId === id, hasPlayed: row.hasPlayed === 1, hasVote: row.voter !== null };
    return { rank, votes, level: { ...summaryOf(row), version }, ...own };
  });
}

async function leadersOf(db: Db, placings: Placing[], viewer: Viewer): Promise<ContestDetails['leaders']> {
  const rows = await db
    .selectFrom('profiles')
    .select(['id', publicName().as('name')])
    .where('id', 'in', idsOf(placings))
    .execute();
  return placings.flatMap(({ rank, subject, score: points }) =>
    rows.filter(({ id }) => id === subject).map(({ id, name }) => ({ rank, name, points, isOwn: id === viewer.id })),
  );
}

async function racesOf(db: Db, contestId: string, placings: Placing[], viewer: Viewer): Promise<ContestCourse[]> {
  const courses: ContestCourse[] = [];
  for (const { level, players } of await standingCourses(db, contestId)) {
    const published = parseWorkshopLevelId(level);
    const placed = placings.filter(({ course }) => course === level);
    const rows = await db
      .selectFrom('runs')
      .select(['seq', 'id', 'playedAt'])
      .where('id', 'in', idsOf(placed))
      .where('isStruck', '=', 0)
      .execute();
    const ranked = placed.flatMap(({ rank, subject, score: ticks, detail: portals }) =>
      rows.filter(({ id }) => id === subject).map((row) => ({ ...row, rank, ticks, portals })),
    );
    const [name, runs] = [await nameOfLevel(db, level), await describeRuns(db, ranked, viewer.id)];
    courses.push({ ...(published ?? { id: level, version: null }), name, players, runs });
  }
  return courses;
}

async function winnersOf(db: Db, contest: Contest): Promise<string[]> {
  if (!contest.isSettled) return [];
  const first = (await standingsOf(db, contest)).filter(
    ({ course, rank, score }) => !course && rank === 1 && score > 0,
  );
  const anyone = { isAdmin: false };
  return contest.kind === 'race'
    ? (await leadersOf(db, first, anyone)).map(({ name }) => name)
    : (await entriesOf(db, contest.id, first, anyone)).map(({ level }) => level.author);
}

async function summarise(db: Db, contest: Contest, viewer: Viewer): Promise<ContestSummary> {
  const { id, name, kind, rankedBy: by } = contest;
  const levels = kind === 'race' ? standingCourses(db, id) : standingEntries(db, id).select('levels.id').execute();
  return {
    ...{ id, name, kind, by, opensAt: iso(contest.opensAt), closesAt: iso(contest.closesAt) },
    brief: isSecret(contest, viewer) ? '' : contest.brief,
    status: statusOf(contest),
    levelCount: (await levels).length,
    winners: await winnersOf(db, contest),
  };
}

export async function listContests(
  db: Db,
  viewer: Viewer,
  skip: number,
): Promise<{ contests: ContestSummary[]; hasMore: boolean; now: string }> {
  await settleContests(db);
  const [{ pageLength }, now] = [CONTEST_LIMITS, Date.now()];
  const rows = await db
    .selectFrom('contests')
    .selectAll()
    .where('isCancelled', '<=', viewer.isAdmin ? 1 : 0)
    .orderBy(sql`case when is_settled = 1 or is_cancelled = 1 then 2 when opens_at > ${now} then 1 else 0 end`)
    .orderBy(sql`case when is_settled = 1 or is_cancelled = 1 then -closes_at else closes_at end`)
    .orderBy('id')
    .limit(pageLength + 1)
    .offset(skip)
    .execute();
  const contests = [];
  for (const row of rows.slice(0, pageLength)) contests.push(await summarise(db, row, viewer));
  return { contests, hasMore: rows.length > pageLength, now: iso(Date.now()) };
}

export async function readContest(db: Db, id: string, viewer: Viewer): Promise<ContestDetails> {
  await settleContests(db);
  const contest = await findContest(db, id, viewer);
  const details = { ...(await summarise(db, contest, viewer)), entries: [], courses: [], leaders: [] };
  if (isSecret(contest, viewer)) return { ...details, now: iso(Date.now()) };
  const placings = await standingsOf(db, contest);
  const overall = placings.filter(({ course }) => course === '');
  const standings =
    contest.kind === 'build'
      ? { entries: await entriesOf(db, id, overall, viewer) }
      : { courses: await racesOf(db, id, placings, viewer), leaders: await leadersOf(db, overall, viewer) };
  return { ...details, ...standings, now: iso(Date.now()) };
}
