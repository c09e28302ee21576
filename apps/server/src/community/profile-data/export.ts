// Everything that the server keeps about a profile, for its owner.

import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../database/tables.ts';

/** Bytes of files after which a page ends. */
const PAGE_BYTES = 2_000_000;

/** Rows read at a time: of a table whose rows can each be a megabyte, and of any other. */
const [FEW, MANY] = [8, 1000];

// biome-ignore lint/suspicious/noExplicitAny: The queries join different tables, and only their paging is used.
type Rows = (db: Db, id: string) => SelectQueryBuilder<any, any, object>;

const levelsOf = (db: Db, id: string) => db.selectFrom('levels').select('id').where('ownerId', '=', id);

/** Each table's rows that belong to a profile, in a fixed order. A test fails if a table that should be here is not. */
export const EXPORTED = {
  profiles: (db, id) =>
    db
      .selectFrom('profiles')
      .select(['id', 'name', 'isAdmin', 'isBanned', 'isNameHidden', 'createdAt'])
      .where('id', '=', id),
  levels: (db, id) => db.selectFrom('levels').selectAll().where('ownerId', '=', id).orderBy('seq'),
  levelVersions: (db, id) =>
    db
      .selectFrom('levelVersions')
      .selectAll()
      .where('levelId', 'in', levelsOf(db, id))
      .orderBy('levelId')
      .orderBy('version'),
  packs: (db, id) => db.selectFrom('packs').selectAll().where('ownerId', '=', id).orderBy('seq'),
  packLevels: (db, id) =>
    db
      .selectFrom('packLevels')
      .selectAll()
      .where('packId', 'in', db.selectFrom('packs').select('id').where('ownerId', '=', id))
      .orderBy('packId')
      .orderBy('position'),
  levelMarks: (db, id) => db.selectFrom('levelMarks').selectAll().where('profileId', '=', id).orderBy('levelId'),
  runs: (db, id) =>
    db
      .selectFrom('runs')
      .select(['seq', 'id', 'board', 'ticks', 'portals', 'playedAt', 'postedAt', 'isStruck', 'isArchived', 'replay'])
      .where('seq', 'in', db.selectFrom('runPlayers').select('runSeq').where('profileId', '=', id))
      .orderBy('seq'),
  runPlayers: (db, id) =>
    db.selectFrom('runPlayers').selectAll().where('profileId', '=', id).orderBy('runSeq').orderBy('seat'),
  contestEntries: (db, id) =>
    db
      .selectFrom('contestEntries')
      .selectAll()
      .where('levelId', 'in', levelsOf(db, id))
      .orderBy('contestId')
      .orderBy('levelId'),
  contestVotes: (db, id) =>
    db.selectFrom('contestVotes').selectAll().where('profileId', '=', id).orderBy('contestId').orderBy('levelId'),
  reports: (db, id) =>
    db
      .selectFrom('reports')
      .select(['kind', 'target', 'reason', 'note', 'createdAt'])
      .where('reporterId', '=', id)
      .orderBy('seq'),
} satisfies Partial<Record<keyof Tables, Rows>>;

const TABLES = Object.entries<Rows>(EXPORTED);

interface Page {
  readonly records: { table: string; row: Record<string, unknown> }[];
  readonly next: string | null;
}

/** A cursor is a table's place in the list, and how many of its rows have been sent. */
export async function exportPage(db: Db, profileId: string, cursor = '0.0'): Promise<Page> {
  let [index = 0, skip = 0] = cursor.split('.').map(Number);
  const records: Page['records'] = [];
  for (let bytes = 0; bytes < PAGE_BYTES; ) {
    const [table, rowsOf] = TABLES[index] ?? [];
    if (!table || !rowsOf) return { records, next: null };
    const limit = table === 'levelVersions' || table === 'runs' ? FEW : MANY;
    const rows = await rowsOf(db, profileId).limit(limit).offset(skip).execute();
    for (const stored of rows) {
      const fields = Object.entries(stored).map(([name, value]) => [
        name,
        value instanceof Uint8Array ? Buffer.from(value).toString('base64') : value,
      ]);
      records.push({ table, row: Object.fromEntries(fields) });
      bytes += fields.reduce((sum, [name, value]) => sum + name.length + String(value).length, 0);
    }
    [index, skip] = rows.length < limit ? [index + 1, 0] : [index, skip + limit];
  }
  return { records, next: `${index}.${skip}` };
}
