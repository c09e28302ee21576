import { setTimeout as sleep } from 'node:timers/promises';
import { readRoomCode } from '@throughline/netcode';
import {
  ADMIN_API,
  type LogEntry,
  type Person,
  REPORT_REASONS,
  type Reported,
  type Subject,
  type Switch,
} from '@throughline/netcode/community';
import {
  applyChange,
  type Db,
  findSubjects,
  hasRoomEnded,
  idIn,
  listReports,
  readLog,
  undo,
} from '@throughline/server/admin';
import { printable } from '../terminal/printable.ts';
import { table } from '../terminal/table.ts';
import { type AdminOptions, answer, checked, utc, withDatabase } from './session.ts';

/** Milliseconds for which a server is given to end a closed room, which it looks for each second, and between checks. */
const [ROOM_MS, POLL_MS] = [3000, 100];

const REMOVED = { level: 'hidden', pack: 'hidden', name: 'name hidden', run: 'struck', room: 'closed' } as const;

/** In quotes, so that no name can pass for the command's own words. */
const quoted = (text: string): string => JSON.stringify(text);

const lines = (texts: readonly string[]): string => texts.map((text) => `${printable(text)}\n`).join('');

const personText = ({ id, name }: Pick<Person, 'id' | 'name'>): string => `${quoted(name)} (${id})`;

function stateOf({ kind, isRemoved, isFeatured, people }: Subject): string {
  const [isBanned, isAdmin] = [people.some((one) => one.isBanned), kind === 'name' && people[0]?.isAdmin];
  return [isRemoved && REMOVED[kind], isFeatured && 'featured', isBanned && 'banned', isAdmin && 'admin']
    .filter(Boolean)
    .join(', ');
}

const makersOf = ({ kind, people }: Subject): string => (kind === 'name' ? '' : people.map(personText).join(', '));

function reportedText({ subject, count, reports }: Reported): string {
  const [{ kind, id, title }, makers, state] = [subject, makersOf(subject), stateOf(subject)];
  const about = [kind !== 'room' && quoted(title), makers && `by ${makers}`, state && `[${state}]`].filter(Boolean);
  return lines([
    `${[kind, id, ...about].join(' ')}: ${count} ${count === 1 ? 'report' : 'reports'}`,
    ...reports.map(({ at, reason, by, note, title: then }) =>
      [`  ${utc(at)}`, REPORT_REASONS[reason], `from ${personText(by)}`, note && quoted(note)]
        .concat(then === title ? [] : `(it was ${quoted(then)})`)
        .filter(Boolean)
        .join('  '),
    ),
  ]);
}

export async function reports(options: AdminOptions & { closed?: true; skip?: string }): Promise<void> {
  const query = checked(ADMIN_API.reports.input, { status: options.closed ? 'closed' : 'open', skip: options.skip });
  const found = await withDatabase(options, (db) => listReports(db, query));
  const shown = query.skip + found.reported.length;
  await answer(options, found, () =>
    found.total === 0
      ? `There are no ${query.status} reports.\n`
      : found.reported.map(reportedText).join('\n') +
        (shown < found.total ? `\nThere are ${found.total - shown} more; add --skip ${shown}.\n` : ''),
  );
}

export async function find(text: string | undefined, options: AdminOptions & { only?: string }): Promise<void> {
  const query = checked(ADMIN_API.find.input, { q: text, only: options.only }, { q: 'The text' });
  const subjects = await withDatabase(options, (db) => findSubjects(db, query));
  const rows = subjects.map((one) => [one.kind, one.id, stateOf(one), quoted(one.title), makersOf(one)]);
  await answer(options, { subjects }, () =>
    rows.length === 0 ? 'Nothing matches.\n' : table([['Kind', 'Id', 'State', 'Name', 'By'], ...rows], () => false),
  );
}

function deedOf({ text, title, alsoChanged, isOn }: LogEntry): string {
  const others = `${alsoChanged} ${alsoChanged === 1 ? 'thing' : 'things'}`;
  return `${text} ${quoted(title)}${alsoChanged > 0 ? `, and ${isOn ? 'took down' : 'put back'} ${others}` : ''}`;
}

export async function log(options: AdminOptions & { before?: string }): Promise<void> {
  const { before } = checked(ADMIN_API.log.input, options);
  const page = await withDatabase(options, (db) => readLog(db, before));
  const rows = page.entries.map((entry) => [
    String(entry.number),
    utc(entry.at),
    entry.by ? personText(entry.by) : 'command line',
    entry.target,
    deedOf(entry) + (entry.note && `: ${quoted(entry.note)}`),
  ]);
  await answer(options, page, () =>
    rows.length === 0
      ? 'The log is empty.\n'
      : table([['Entry', 'Time', 'By', 'Id', 'What'], ...rows], (column) => column === 0) +
        (page.next === null ? '' : `For earlier entries, add --before ${page.next}.\n`),
  );
}

export const entryText = (entry: LogEntry | null): string =>
  entry === null
    ? 'It was so already; nothing was changed.\n'
    : lines([`${deedOf(entry)}. To take it back: throughline admin undo ${entry.number}`]);

async function untilRoomEnds(db: Db, code: string): Promise<boolean> {
  for (const end = performance.now() + ROOM_MS; performance.now() < end; await sleep(POLL_MS))
    if (await hasRoomEnded(db, code)) return true;
  return false;
}

/** `ids` are the parts of the target, such as a contest and a level. */
export async function change(
  action: Switch,
  ids: readonly string[],
  isOn: boolean,
  options: AdminOptions & { note?: string; takeDown?: true },
): Promise<void> {
  const isRoom = action === 'closeRoom' || (action === 'dismiss' && ids[0] === 'room');
  const target = ids.map((id, index) => (isRoom && index === ids.length - 1 ? readRoomCode(id) : idIn(id))).join('/');
  const wanted = checked(ADMIN_API.change.input, { ...options, action, target, isOn }, { target: 'The id' });
  const result = await withDatabase(options, async (db) => ({
    entry: await applyChange(db, null, wanted),
    ...(action === 'closeRoom' && isOn && { wasRunning: await untilRoomEnds(db, target) }),
  }));
  const afterwards =
    result.wasRunning === false
      ? 'No running server had a room with that code. If one was saved, it will not be restored.\n'
      : action === 'grant' && isOn
        ? 'That profile can now open /admin in the game.\n'
        : '';
  await answer(options, result, () => entryText(result.entry) + afterwards);
}

export async function undoEntry(typed: string, options: AdminOptions): Promise<void> {
  const { number } = checked(ADMIN_API.undo.input, { number: typed }, { number: 'The entry’s number' });
  const entry = await withDatabase(options, (db) => undo(db, null, number));
  await answer(options, { entry }, () => entryText(entry));
}
