import {
  CONTEST_ADMIN_API,
  CONTEST_LIMITS,
  type ContestDetails,
  contestFields,
  type LogEntry,
} from '@throughline/netcode/community';
import {
  closeContest,
  createContest,
  type Db,
  editContest,
  idIn,
  listContests,
  readContest,
  recountContest,
  secondsOf,
} from '@throughline/server/admin';
import { badOption } from '../options.ts';
import { printable } from '../terminal/printable.ts';
import { table } from '../terminal/table.ts';
import { UserError } from '../user-error.ts';
import { entryText } from './moderation.ts';
import { type AdminOptions, answer, checked, utc, withDatabase } from './session.ts';

interface TermOptions extends AdminOptions {
  readonly name?: string;
  readonly brief?: string;
  readonly opens?: string;
  readonly closes?: string;
  readonly days?: string;
  readonly race?: string[];
  readonly by?: string;
}

const FLAG_NAMES = { name: 'The name', opensAt: '--opens', closesAt: '--closes', levels: '--race' };

const [HOST, DAY_MS, DEFAULT_DAYS] = [{ isAdmin: true }, 86_400_000, '7'];

function fieldsIn({ name, brief, opens: opensAt, closes: closesAt, race: levels, by }: TermOptions) {
  return checked(contestFields.partial(), { name, brief, opensAt, closesAt, levels, by }, FLAG_NAMES);
}

function daysAfter(opensAt: string, typed: string): string {
  const days = Number(typed);
  if (days > 0 && days <= CONTEST_LIMITS.maxDays) return new Date(Date.parse(opensAt) + days * DAY_MS).toISOString();
  throw badOption('--days', `must be a number above 0 and at most ${CONTEST_LIMITS.maxDays}`);
}

function detailsText(contest: ContestDetails): string {
  const { id, name, brief, kind, by, status, opensAt, closesAt, entries, courses, leaders } = contest;
  const ranking = (headings: string[], rows: (string | number | null)[][]): string =>
    rows.length === 0 ? '' : `\n${table([headings, ...rows.map((row) => row.map(String))], (column) => column < 2)}`;
  return [
    table(
      [
        ['Contest', JSON.stringify(name)],
        ['Id', id],
        ['Page', `/contest/${id}`],
        ['Kind', kind === 'build' ? 'makers enter levels, and players vote' : `a race, by ${by}`],
        ['Status', status],
        ['Opens', utc(opensAt)],
        ['Closes', utc(closesAt)],
        ...(brief ? [['Brief', JSON.stringify(brief)]] : []),
      ],
      () => false,
    ),
    ranking(
      ['Rank', 'Votes', 'Id', 'Level', 'By'],
      entries.map(({ rank, votes, level }) => [rank, votes, level.id, level.name, level.author]),
    ),
    ranking(
      ['Rank', 'Points', 'Player'],
      leaders.map((leader) => [leader.rank, leader.points, leader.name]),
    ),
    ...courses.map(
      (course) =>
        `\n${printable(`${JSON.stringify(course.name)} (${course.id}), for teams of ${course.players}`)}` +
        (ranking(
          ['Rank', 'Seconds', 'Portals', 'Run', 'Team'],
          course.runs.map(({ rank, ticks, portals, replay, names }) => [
            ...[rank, secondsOf(ticks), portals],
            ...[replay, names.join(', ')],
          ]),
        ) || ': no runs\n'),
    ),
  ].join('');
}

/** Does `work` to a contest, and prints the contest as it is afterwards. */
async function show(options: AdminOptions, work: (db: Db) => Promise<string | LogEntry>): Promise<void> {
  const [done, contest] = await withDatabase(options, async (db) => {
    const done = await work(db);
    return [done, await readContest(db, typeof done === 'string' ? done : done.target, HOST)] as const;
  });
  const entry = typeof done === 'string' ? undefined : done;
  await answer(options, { contest, entry }, () => detailsText(contest) + (entry ? `\n${entryText(entry)}` : ''));
}

export function contestCreate(name: string, options: TermOptions): Promise<void> {
  const given = fieldsIn({ ...options, name });
  const { brief = '', levels = [], by = 'time', opensAt = utc(new Date().toISOString()) } = given;
  const closesAt = given.closesAt ?? daysAfter(opensAt, options.days ?? DEFAULT_DAYS);
  const fields = checked(contestFields, { name, brief, levels, by, opensAt, closesAt }, FLAG_NAMES);
  return show(options, (db) => createContest(db, null, fields));
}

export function contestEdit(id: string, options: TermOptions): Promise<void> {
  const [given, { days }] = [fieldsIn(options), options];
  if (days === undefined && Object.values(given).every((value) => value === undefined))
    throw new UserError(['Give something to change, such as --closes or --brief.']);
  return show(options, async (db) => {
    const opensAt = given.opensAt ?? (await readContest(db, idIn(id), HOST)).opensAt;
    return editContest(db, null, idIn(id), days ? { ...given, closesAt: daysAfter(opensAt, days) } : given);
  });
}

export const contestShow = (id: string, options: AdminOptions): Promise<void> => show(options, async () => idIn(id));

export const contestClose = (id: string, options: AdminOptions): Promise<void> =>
  show(options, (db) => closeContest(db, null, idIn(id)));

export const contestRecount = (id: string, options: AdminOptions): Promise<void> =>
  show(options, (db) => recountContest(db, null, idIn(id)));

export async function contestList(options: AdminOptions & { skip?: string }): Promise<void> {
  const { skip } = checked(CONTEST_ADMIN_API.list.input, options);
  const page = await withDatabase(options, (db) => listContests(db, HOST, skip));
  const rows = page.contests.map(({ id, status, kind, opensAt, closesAt, levelCount, name }) => [
    ...[id, status, kind, utc(opensAt), utc(closesAt)],
    ...[String(levelCount), JSON.stringify(name)],
  ]);
  await answer(options, page, () =>
    rows.length === 0
      ? 'There are no contests.\n'
      : table([['Id', 'Status', 'Kind', 'Opens', 'Closes', 'Levels', 'Name'], ...rows], (column) => column === 5) +
        (page.hasMore ? `For more, add --skip ${skip + rows.length}.\n` : ''),
  );
}
