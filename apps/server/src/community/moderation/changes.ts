// What the host can turn on and off. The page and the command line both come here, so both are checked and logged alike.

import { ApiError, type Change, type LogEntry, REMOVALS, type Switch } from '@throughline/netcode/community';
import { sql } from 'kysely';
import { type Db, flagOf } from '../../database/tables.ts';
import { runsOf } from '../boards/runs.ts';
import { findContest } from '../contests/contests.ts';
import { settleContests } from '../contests/standings.ts';
import { reindexLevelsOf } from '../workshop/versions.ts';
import { setRoomClosed } from './closed-rooms.ts';
import { type Actor, addToLog, entryOf, isLatest, type LogRow, thingOf } from './log.ts';
import { answerReports } from './reports.ts';
import { personOf, subjectOf } from './subjects.ts';

type Flip = Pick<Change, 'action' | 'target' | 'isOn'>;

/** The switches that are one flag in the row with the target's id. */
const FLAGS = {
  hideLevel: ['levels', 'is_hidden'],
  featureLevel: ['levels', 'is_featured'],
  hidePack: ['packs', 'is_hidden'],
  featurePack: ['packs', 'is_featured'],
  hideName: ['profiles', 'is_name_hidden'],
  ban: ['profiles', 'is_banned'],
  grant: ['profiles', 'is_admin'],
  strikeRun: ['runs', 'is_struck'],
  cancelContest: ['contests', 'is_cancelled'],
} as const satisfies Partial<Record<Switch, readonly [string, string]>>;

/** Makes a change and logs it, or does neither. Gives null if it was so already. Throws an `ApiError` to refuse. */
export async function applyChange(db: Db, actor: Actor, change: Change): Promise<LogEntry | null> {
  // A contest that closed while the server was down must not have its results moved by this.
  await settleContests(db);
  return db.transaction().execute(async (trx) => {
    await check(trx, actor, change);
    const row = await flipAndLog(trx, actor, change);
    if (change.action !== 'ban') return row && entryOf(trx, row);
    const parts = await (change.isOn ? takeDown(trx, change) : putBack(trx, change.target));
    if (row === null && parts.length === 0) return null;
    const whole = row ?? (await addToLog(trx, actor, change));
    for (const part of parts) await flipAndLog(trx, actor, { ...part, partOf: whole.seq });
    return entryOf(trx, whole);
  });
}

async function check(db: Db, actor: Actor, { action, target, isOn }: Flip): Promise<void> {
  if (action === 'grant' && actor !== null)
    throw new ApiError(403, 'Admins are made and removed only with "throughline admin", on the server.');
  if (action === 'cancelContest') return void (await findContest(db, target, { isAdmin: true }));
  const thing = thingOf({ action, target });
  if (!thing || !(await subjectOf(db, ...thing))) {
    const [kind = 'thing', id = target] = thing ?? [];
    const what = { name: 'profile with the id', room: 'room with the code' }[kind as string] ?? `${kind} with the id`;
    throw new ApiError(404, `There is no ${what} ${JSON.stringify(id)}.`);
  }
  const person = isOn ? await personOf(db, target) : undefined;
  if (action === 'ban' && person?.isAdmin)
    throw new ApiError(409, 'An admin can’t be banned; run "throughline admin revoke" on that profile first.');
  if (action === 'grant' && person?.isBanned) throw new ApiError(409, 'That profile is banned; lift its ban first.');
}

async function flipAndLog(trx: Db, actor: Actor, change: Flip & { partOf?: number }): Promise<LogRow | null> {
  const [{ action, target, isOn }, thing] = [change, thingOf(change)];
  const answersReports = thing && (action === 'dismiss' || action === REMOVALS[thing[0]]);
  const hadReports = answersReports && (await answerReports(trx, { kind: thing[0], id: thing[1] }, action, isOn));
  if (!(await flip(trx, change)) && !hadReports) return null;
  if (action === 'hideName') {
    const author = await trx.selectFrom('profiles').selectAll().where('id', '=', target).executeTakeFirstOrThrow();
    await reindexLevelsOf(trx, author);
  }
  return addToLog(trx, actor, change);
}

/** Returns whether that changed anything. */
async function flip(trx: Db, { action, target, isOn }: Flip): Promise<boolean> {
  if (action === 'dismiss') return false;
  if (action === 'closeRoom') return setRoomClosed(trx, target, isOn);
  if (action === 'disqualify') return setDisqualified(trx, target, isOn);
  const [[table, column], flag] = [FLAGS[action], flagOf(isOn)];
  const { rows } = await sql`update ${sql.id(table)} set ${sql.id(column)} = ${flag}
    where id = ${target} and ${sql.id(column)} <> ${flag} returning id`.execute(trx);
  return rows.length > 0;
}

async function setDisqualified(trx: Db, target: string, isOn: boolean): Promise<boolean> {
  const [contestId = '', levelId = ''] = target.split('/');
  const entry = await trx
    .selectFrom('contestEntries')
    .select('isDisqualified')
    .where((eb) => eb.and({ contestId, levelId }))
    .executeTakeFirst();
  if (!entry) throw new ApiError(404, 'That level is not an entry of that contest.');
  await trx
    .updateTable('contestEntries')
    .set({ isDisqualified: flagOf(isOn) })
    .where((eb) => eb.and({ contestId, levelId }))
    .execute();
  return entry.isDisqualified !== flagOf(isOn);
}

/** What a ban has yet to take down. */
async function takeDown(trx: Db, { target: id, takeDown }: Change): Promise<Flip[]> {
  if (!takeDown) return [];
  const shown = (table: 'levels' | 'packs'): Promise<{ id: string }[]> =>
    trx.selectFrom(table).select('id').where('ownerId', '=', id).where('isHidden', '=', 0).execute();
  const groups: [Switch, { id: string }[]][] = [
    ['hideName', (await personOf(trx, id))?.isNameHidden ? [] : [{ id }]],
    ['hideLevel', await shown('levels')],
    ['hidePack', await shown('packs')],
    ['strikeRun', (await runsOf(trx, id)).filter(({ isStruck }) => !isStruck)],
  ];
  return groups.flatMap(([action, things]) => things.map(({ id: target }) => ({ action, target, isOn: true })));
}

/** What a profile's bans took down, and the host has not ruled on since. */
async function putBack(trx: Db, id: string): Promise<Flip[]> {
  const bans = trx.selectFrom('adminLog').select('seq').where('target', '=', id).where('action', '=', 'ban');
  const parts = await trx
    .selectFrom('adminLog')
    .selectAll()
    .where('partOf', 'in', bans)
    .where('isOn', '=', 1)
    .execute();
  const flips: Flip[] = [];
  for (const part of parts)
    if (await isLatest(trx, part)) flips.push({ action: part.action as Switch, target: part.target, isOn: false });
  return flips;
}
