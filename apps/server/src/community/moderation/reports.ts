import { isRoomCode } from '@throughline/netcode';
import {
  ApiError,
  MODERATION_LIMITS,
  type Reported,
  type ReportReason,
  type SubjectKind,
  type Switch,
} from '@throughline/netcode/community';
import type { Db } from '../../database/tables.ts';
import { ownView } from '../profiles.ts';
import { spendQuota } from '../quotas.ts';
import { subjectOf } from './subjects.ts';

/** What the room with a code is called, on any process, or null if there is none. */
export type FindRoom = (code: string) => Promise<string | null>;

interface Report {
  readonly kind: SubjectKind;
  readonly id: string;
  readonly reason: ReportReason;
  readonly note: string;
}

/** Returns false, at no cost to the reporter, if they have reported the same thing before. */
export async function addReport(
  db: Db,
  findRoom: FindRoom,
  { id: reporterId, address }: { id: string; address: string },
  { kind, id: target, reason, note }: Report,
): Promise<boolean> {
  const { reportsPerProfile, reportsPerAddress } = MODERATION_LIMITS;
  const title =
    kind === 'room' ? isRoomCode(target) && (await findRoom(target)) : (await subjectOf(db, kind, target))?.title;
  if (!title) throw new ApiError(404, `There is no such ${kind} to report; it may have gone already.`);
  return db.transaction().execute(async (trx) => {
    const added = await trx
      .insertInto('reports')
      .values({ kind, target, reporterId, reason, note, title, createdAt: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('seq')
      .executeTakeFirst();
    if (!added) return false;
    for (const [who, key, perDay] of [
      ['You', reporterId, reportsPerProfile],
      ['Your network', address, reportsPerAddress],
    ] as const) {
      await spendQuota(trx, { key: ['reports', key], perDay, rule: `${who} may send ${perDay} reports in a day` });
    }
    return true;
  });
}

/** Closes a thing's open reports, or opens again those that the same action closed. Returns whether there were any. */
export async function answerReports(
  db: Db,
  { kind, id }: { kind: SubjectKind; id: string },
  action: Switch,
  isClosed: boolean,
): Promise<boolean> {
  const changed = await db
    .updateTable('reports')
    .set({ closedBy: isClosed ? action : '' })
    .where((eb) => eb.and({ kind, target: id, closedBy: isClosed ? '' : action }))
    .returning('seq')
    .execute();
  return changed.length > 0;
}

/** The reported things. A banned profile's reports are left out, so a ban also clears a flood of them. */
export async function listReports(
  db: Db,
  { status, skip }: { status: 'open' | 'closed'; skip: number },
): Promise<{ reported: Reported[]; total: number }> {
  const reports = db
    .selectFrom('reports')
    .innerJoin('profiles', 'profiles.id', 'reporterId')
    .where('isBanned', '=', 0)
    .where('closedBy', status === 'open' ? '=' : '<>', '');
  const things = reports
    .select(({ fn }) => ['kind', 'target', fn.countAll<number>().as('count'), fn.max('seq').as('latest')])
    .groupBy(['kind', 'target']);
  const { total } = await db
    .selectFrom(things.as('things'))
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const page = await (status === 'open' ? things.orderBy('count', 'desc') : things)
    .orderBy('latest', 'desc')
    .limit(MODERATION_LIMITS.pageLength)
    .offset(skip)
    .execute();
  const reported: Reported[] = [];
  for (const { kind, target, count } of page) {
    const rows = await reports
      .selectAll('profiles')
      .select(['reason', 'note', 'title', 'reports.createdAt as at'])
      .where((eb) => eb.and({ kind, target }))
      .orderBy('seq', 'desc')
      .limit(MODERATION_LIMITS.reportsShown)
      .execute();
    const subject = await subjectOf(db, kind, target);
    const shown = rows.map(({ reason, note, title, at, ...by }) => ({
      ...{ reason, note, title },
      by: ownView(by),
      at: new Date(at).toISOString(),
    }));
    if (subject) reported.push({ subject, count, reports: shown });
  }
  return { reported, total };
}
