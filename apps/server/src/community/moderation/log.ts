// The log of what the host has done.

import {
  type LogEntry,
  MODERATION_LIMITS,
  SUBJECT_KINDS,
  type SubjectKind,
  SWITCHES,
  type Switch,
} from '@throughline/netcode/community';
import type { Selectable } from 'kysely';
import { type AdminLogTable, type Db, flagOf } from '../../database/tables.ts';
import { personOf, subjectOf } from './subjects.ts';

/** The id of the admin's profile, or null for the command line. */
export type Actor = string | null;

export type LogRow = Selectable<AdminLogTable>;

const WORDS = {
  ...SWITCHES,
  createContest: { on: 'Set the contest', off: '' },
  editContest: { on: 'Changed the contest', off: '' },
  recountContest: { on: 'Recounted the contest', off: '' },
};

/** The kind of thing that each switch is on, where that is always the same. */
const KIND_OF = {
  hideLevel: 'level',
  featureLevel: 'level',
  hidePack: 'pack',
  featurePack: 'pack',
  hideName: 'name',
  ban: 'name',
  grant: 'name',
  strikeRun: 'run',
  closeRoom: 'room',
} as const satisfies Partial<Record<Switch, SubjectKind>>;

/** The thing that an action was on. Undefined if it was on a contest. */
export function thingOf({ action, target }: Pick<LogRow, 'action' | 'target'>): [SubjectKind, string] | undefined {
  const [first, second = ''] = target.split('/');
  if (action === 'disqualify') return ['level', second];
  const kind = action === 'dismiss' ? SUBJECT_KINDS.find((one) => one === first) : Reflect.get(KIND_OF, action);
  return kind && [kind, action === 'dismiss' ? second : target];
}

interface NewEntry extends Pick<LogRow, 'action' | 'target'>, Partial<Pick<LogRow, 'note' | 'partOf' | 'earlier'>> {
  readonly isOn?: boolean;
}

export function addToLog(trx: Db, adminId: Actor, entry: NewEntry): Promise<LogRow> {
  const { action, target, isOn = true, note = '', partOf = null, earlier = null } = entry;
  return trx
    .insertInto('adminLog')
    .values({ adminId, action, target, isOn: flagOf(isOn), note, partOf, earlier, createdAt: Date.now() })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Whether no later entry has changed the same thing in the same way. Undoing a contest's creation cancels it. */
export async function isLatest(db: Db, { seq, action, target }: LogRow): Promise<boolean> {
  const later = await db
    .selectFrom('adminLog')
    .select('seq')
    .where((eb) => eb.and({ target, action: action === 'createContest' ? 'cancelContest' : action }))
    .where('seq', '>', seq)
    .limit(1)
    .executeTakeFirst();
  return later === undefined;
}

export async function entryOf(db: Db, row: LogRow): Promise<LogEntry> {
  const [{ seq, adminId, action, target, note }, isOn, thing] = [row, row.isOn === 1, thingOf(row)];
  const title = thing
    ? (await subjectOf(db, ...thing))?.title
    : (await db.selectFrom('contests').select('name').where('id', '=', target).executeTakeFirst())?.name;
  const { parts } = await db
    .selectFrom('adminLog')
    .select(({ fn }) => fn.countAll<number>().as('parts'))
    .where('partOf', '=', seq)
    .executeTakeFirstOrThrow();
  return {
    ...{ number: seq, action, isOn, target, note, alsoChanged: parts },
    at: new Date(row.createdAt).toISOString(),
    by: adminId === null ? null : { id: adminId, name: (await personOf(db, adminId))?.name || adminId },
    text: WORDS[action][isOn ? 'on' : 'off'],
    title: title ?? target,
    canUndo: title !== undefined && (await isLatest(db, row)),
  };
}

/** The latest first. What a ban took down is counted in its entry, and has none of its own. */
export async function readLog(db: Db, before = 2 ** 31): Promise<{ entries: LogEntry[]; next: number | null }> {
  const { pageLength } = MODERATION_LIMITS;
  const rows = await db
    .selectFrom('adminLog')
    .selectAll()
    .where('partOf', 'is', null)
    .where('seq', '<', before)
    .orderBy('seq', 'desc')
    .limit(pageLength + 1)
    .execute();
  const entries = [];
  for (const row of rows.slice(0, pageLength)) entries.push(await entryOf(db, row));
  return { entries, next: rows.length > pageLength ? (entries.at(-1)?.number ?? null) : null };
}
