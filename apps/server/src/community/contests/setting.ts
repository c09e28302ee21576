// The host's side of a contest. Each change is logged with the contest as it was, so that it can be undone.

import { workshopLevelId } from '@throughline/netcode';
import { ApiError, CONTEST_LIMITS, type ContestFields, type LogEntry } from '@throughline/netcode/community';
import type { Db } from '../../database/tables.ts';
import { type Board, findBoard } from '../boards/board.ts';
import { idIn } from '../id-in.ts';
import { newId } from '../ids.ts';
import { type Actor, addToLog, entryOf, type LogRow } from '../moderation/log.ts';
import { findLevel } from '../workshop/levels.ts';
import { type Contest, coursesOf, lockContest, statusOf } from './contests.ts';
import { countNow, type Placing, settleContests, standingsOf, storeResults } from './standings.ts';

const DAY_MS = 86_400_000;

type Terms = Pick<Contest, 'name' | 'brief' | 'rankedBy' | 'opensAt' | 'closesAt'>;

/** What the log keeps of a contest before a change. */
interface Earlier {
  readonly format: 1;
  readonly terms: Terms;
  readonly courses: readonly Board[];
  readonly results: readonly Placing[] | null;
}

type Edit = { readonly [Field in keyof ContestFields]?: ContestFields[Field] | undefined };

function checkTimes({ opensAt, closesAt }: Terms): void {
  if (closesAt <= opensAt) throw new ApiError(422, 'A contest must close after it opens.');
  if (closesAt <= Date.now())
    throw new ApiError(422, `That closing time, ${new Date(closesAt).toISOString()}, has passed.`);
  if (closesAt - opensAt > CONTEST_LIMITS.maxDays * DAY_MS)
    throw new ApiError(422, `A contest may last ${CONTEST_LIMITS.maxDays} days at most.`);
}

/** A workshop level is raced in the version that it has when it is first named, so `kept` courses stay as they are. */
async function coursesNamed(db: Db, levels: readonly string[], kept: readonly Board[] = []): Promise<Board[]> {
  const courses = new Map<string, Board>();
  for (const id of levels.map(idIn)) {
    const { level, players, version } = await findBoard(db, { id }).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      throw new ApiError(422, `There is no chamber or public level ${JSON.stringify(id)} to race on.`);
    });
    const published = version === null ? null : await findLevel(db, id);
    if (published?.mechanics.split(' ').includes('sandbox'))
      throw new ApiError(422, `“${published.name}” is a sandbox, so it has no exit to race to.`);
    const isSame = (course: Board): boolean => course.level.startsWith(workshopLevelId(id, 1).slice(0, -1));
    courses.set(id, kept.find(isSame) ?? { level, players });
  }
  return [...courses.values()];
}

async function storeCourses(trx: Db, contestId: string, courses: readonly Board[]): Promise<void> {
  await trx.deleteFrom('contestCourses').where('contestId', '=', contestId).execute();
  const rows = courses.map(({ level, players }, position) => ({ contestId, position, level, players }));
  if (rows.length > 0) await trx.insertInto('contestCourses').values(rows).execute();
}

/** Returns its id. The same contest, set twice, is one. */
export function createContest(db: Db, actor: Actor, fields: ContestFields): Promise<string> {
  const { name, brief, by: rankedBy } = fields;
  const terms = { name, brief, rankedBy, opensAt: Date.parse(fields.opensAt), closesAt: Date.parse(fields.closesAt) };
  return db.transaction().execute(async (trx) => {
    checkTimes(terms);
    const [id, courses] = [newId(), await coursesNamed(trx, fields.levels)];
    const kind = courses.length > 0 ? 'race' : 'build';
    const same = await trx
      .selectFrom('contests')
      .select('id')
      .where((eb) => eb.and({ ...terms, kind, isCancelled: 0 }))
      .executeTakeFirst();
    if (same && JSON.stringify(await coursesOf(trx, same.id)) === JSON.stringify(courses)) return same.id;
    await trx
      .insertInto('contests')
      .values({ id, kind, ...terms })
      .execute();
    await storeCourses(trx, id, courses);
    await addToLog(trx, actor, { action: 'createContest', target: id });
    return id;
  });
}

/** Replaces a contest's terms, courses or results with those that `revise` gives. */
async function change(
  db: Db,
  actor: Actor,
  entry: Pick<LogRow, 'action' | 'target'> & { note?: string },
  revise: (trx: Db, contest: Contest, earlier: Earlier) => Promise<Partial<Earlier>>,
): Promise<LogEntry> {
  await settleContests(db);
  const row = await db.transaction().execute(async (trx) => {
    const contest = await lockContest(trx, entry.target, { isAdmin: true });
    const { id, name, brief, rankedBy, opensAt, closesAt, isSettled } = contest;
    const earlier: Earlier = {
      format: 1,
      terms: { name, brief, rankedBy, opensAt, closesAt },
      courses: await coursesOf(trx, id),
      results: isSettled ? await standingsOf(trx, contest) : null,
    };
    const { terms, courses, results } = { ...earlier, ...(await revise(trx, contest, earlier)) };
    await trx.updateTable('contests').set(terms).where('id', '=', id).execute();
    await storeCourses(trx, id, courses);
    await storeResults(trx, id, results);
    return addToLog(trx, actor, { ...entry, earlier: JSON.stringify(earlier) });
  });
  await settleContests(db);
  return entryOf(db, row);
}

/** What decides a contest: all but its name and its brief. */
const rulesOf = ({ rankedBy, opensAt, closesAt }: Terms, courses: readonly Board[]): string =>
  JSON.stringify([rankedBy, opensAt, closesAt, courses]);

export function editContest(db: Db, actor: Actor, id: string, edit: Edit): Promise<LogEntry> {
  return change(db, actor, { action: 'editContest', target: id }, async (trx, contest, earlier) => {
    const terms = {
      name: edit.name ?? contest.name,
      brief: edit.brief ?? contest.brief,
      rankedBy: edit.by ?? contest.rankedBy,
      opensAt: edit.opensAt ? Date.parse(edit.opensAt) : contest.opensAt,
      closesAt: edit.closesAt ? Date.parse(edit.closesAt) : contest.closesAt,
    };
    const courses = edit.levels ? await coursesNamed(trx, edit.levels, earlier.courses) : earlier.courses;
    if (rulesOf(terms, courses) === rulesOf(earlier.terms, earlier.courses)) return { terms };
    if (contest.isSettled) throw new ApiError(409, 'This contest has closed, so only its name and brief can change.');
    if (courses.length > 0 !== (contest.kind === 'race'))
      throw new ApiError(409, 'A contest can’t change between building and racing; cancel it, and set another.');
    checkTimes(terms);
    return { terms, courses };
  });
}

export function closeContest(db: Db, actor: Actor, id: string): Promise<LogEntry> {
  const entry = { action: 'editContest', target: id, note: 'Closed early' } as const;
  return change(db, actor, entry, async (_, contest, { terms }) => {
    if (statusOf(contest) !== 'open') throw new ApiError(409, `This contest is ${statusOf(contest)}, not open.`);
    return { terms: { ...terms, closesAt: Date.now() } };
  });
}

export function recountContest(db: Db, actor: Actor, id: string): Promise<LogEntry> {
  return change(db, actor, { action: 'recountContest', target: id }, async (trx, contest) => {
    if (!contest.isSettled) throw new ApiError(409, 'This contest has not closed, so its standings are up to date.');
    return { results: await countNow(trx, contest) };
  });
}

/** Undoes an edit or a recount. Stored results go only if the closing time moves. */
export function revertContest(db: Db, actor: Actor, row: LogRow, note: string): Promise<LogEntry> {
  const { terms, courses, results }: Earlier = JSON.parse(row.earlier ?? '');
  return change(db, actor, { action: row.action, target: row.target, note }, async (_, contest, present) => {
    if (row.action === 'recountContest') return contest.isSettled ? { results } : {};
    if (rulesOf(terms, courses) === rulesOf(present.terms, present.courses)) return { terms };
    if (contest.isSettled && terms.closesAt <= Date.now() && results === null)
      throw new ApiError(409, 'This contest has closed since, and its results are fixed.');
    return { terms, courses, results };
  });
}
