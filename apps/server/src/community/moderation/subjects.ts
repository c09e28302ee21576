// The things that the host acts on, as the host sees them: whether or not they are public, and under their real names.

import { isRoomCode, readRoomCode } from '@throughline/netcode';
import {
  MODERATION_LIMITS,
  type Person,
  SUBJECT_KINDS,
  type Subject,
  type SubjectKind,
  type SubjectQuery,
} from '@throughline/netcode/community';
import { TICK_RATE } from '@throughline/sim';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../database/tables.ts';
import { levelOfKey, nameOfLevel } from '../boards/board.ts';
import { idIn } from '../id-in.ts';
import { ownView } from '../profiles.ts';

export async function personOf(db: Db, id: string): Promise<Person | undefined> {
  const row = await db.selectFrom('profiles').selectAll().where('id', '=', id).executeTakeFirst();
  return row && ownView(row);
}

/** Rounded down to the hundredth, as the boards show a time. */
export const secondsOf = (ticks: number): string => (Math.floor((100 * ticks) / TICK_RATE) / 100).toFixed(2);

type Found = Omit<Subject, 'kind' | 'id'> | undefined;

async function work(db: Db, table: 'levels' | 'packs', id: string): Promise<Found> {
  const row = await db
    .selectFrom(table)
    .select(['name', 'description', 'ownerId', 'isHidden', 'isFeatured'])
    .where('id', '=', id)
    .executeTakeFirst();
  const maker = row && (await personOf(db, row.ownerId));
  if (!row || !maker) return undefined;
  const { name, description, isHidden, isFeatured } = row;
  return { title: name, detail: description, isRemoved: isHidden === 1, isFeatured: isFeatured === 1, people: [maker] };
}

const FINDERS: Readonly<Record<SubjectKind, (db: Db, id: string) => Promise<Found>>> = {
  async level(db, id) {
    const found = await work(db, 'levels', id);
    const newest = await db.selectFrom('levels').select('version').where('id', '=', id).executeTakeFirst();
    return found && { ...found, ...newest };
  },
  pack: (db, id) => work(db, 'packs', id),
  async name(db, id) {
    const person = await personOf(db, id);
    if (!person) return undefined;
    const title = person.name || 'A profile with no name';
    return { title, detail: '', isRemoved: person.isNameHidden, isFeatured: false, people: [person] };
  },
  async run(db, id) {
    const row = await db
      .selectFrom('runs')
      .select(['seq', 'board', 'ticks', 'portals', 'isStruck'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row) return undefined;
    const team = await db
      .selectFrom('profiles')
      .selectAll()
      .where('id', 'in', db.selectFrom('runPlayers').select('profileId').where('runSeq', '=', row.seq))
      .orderBy('id')
      .execute();
    return {
      title: `${secondsOf(row.ticks)} s on ${await nameOfLevel(db, levelOfKey(row.board))}`,
      detail: `${row.portals} ${row.portals === 1 ? 'portal' : 'portals'}`,
      isRemoved: row.isStruck === 1,
      isFeatured: false,
      people: team.map(ownView),
    };
  },
  /** The database doesn't know which rooms exist, so any code is a room. */
  async room(db, code) {
    if (!isRoomCode(code)) return undefined;
    const closure = await db.selectFrom('closedRooms').select('code').where('code', '=', code).executeTakeFirst();
    return { title: code, detail: '', isRemoved: closure !== undefined, isFeatured: false, people: [] };
  },
};

export async function subjectOf(db: Db, kind: SubjectKind, id: string): Promise<Subject | undefined> {
  const found = await FINDERS[kind](db, id);
  return found && { kind, id, ...found };
}

/** What an id or a link names, and then the newest things whose name, or whose maker's id, matches. */
export async function findSubjects(db: Db, { q, only }: SubjectQuery): Promise<Subject[]> {
  const id = idIn(q);
  const exact = SUBJECT_KINDS.map((kind): Named => [kind, kind === 'room' ? readRoomCode(id) : id]);
  const named = [...(only === 'all' ? exact : []), ...(await search(db, id, only))];
  const subjects = [];
  for (const [kind, id] of new Map(named.map((one) => [one.join(), one])).values())
    subjects.push(await subjectOf(db, kind, id));
  return subjects.filter((subject) => subject !== undefined);
}

type Named = readonly [SubjectKind, string];

async function search(db: Db, text: string, only: SubjectQuery['only']): Promise<Named[]> {
  const hasName = sql`lower(name) like lower(${`%${text.replace(/[!%_]/g, '!$&')}%`}) escape '!'`;
  const byMaker = sql`(${hasName} or owner_id = ${text})`;
  const works = {
    all: byMaker,
    featured: sql`is_featured = 1 and ${byMaker}`,
    removed: sql`is_hidden = 1 and ${byMaker}`,
  };
  const ofPlayer = sql`seq in (select run_seq from run_players where profile_id = ${text})`;
  const searches: [SubjectKind, string, string, Partial<Record<typeof only, RawBuilder<unknown>>>][] = [
    [
      'name',
      'profiles',
      'created_at',
      {
        ...(text !== '' && { all: hasName }),
        removed: sql`is_name_hidden = 1 and ${hasName}`,
        banned: sql`is_banned = 1 and ${hasName}`,
        admins: sql`is_admin = 1 and ${hasName}`,
      },
    ],
    ['level', 'levels', 'seq', works],
    ['pack', 'packs', 'seq', works],
    ['run', 'runs', 'seq', { all: ofPlayer, ...(text === '' && { removed: sql`is_struck = 1` }) }],
    ['room', 'closed_rooms', 'closed_at', text === '' ? { removed: sql`1 = 1` } : {}],
  ];
  const named: Named[] = [];
  for (const [kind, table, newest, { [only]: condition }] of searches) {
    if (condition === undefined) continue;
    const { rows } = await sql<{ id: string }>`select ${sql.id(kind === 'room' ? 'code' : 'id')} as id
      from ${sql.id(table)} where ${condition}
      order by ${sql.id(newest)} desc limit ${MODERATION_LIMITS.pageLength}`.execute(db);
    named.push(...rows.map(({ id }): Named => [kind, id]));
  }
  return named;
}
