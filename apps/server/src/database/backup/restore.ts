// A restore is one transaction, in which the tables are made afresh as the backup's release had them, filled, and
// migrated. Both databases can roll back changes to tables, so a failure leaves everything as it was.

import { sql } from 'kysely';
import { DatabaseAway } from '../errors.ts';
import { applyMigrations, lockMigrations } from '../migrate.ts';
import type { Db, Engine } from '../tables.ts';
import { BackupError, type BackupSummary, DAMAGED, type Row, readBackup } from './format.ts';
import { SEARCH_PREFIX, shapesAfter, type TableShape } from './schema.ts';

/** One insert holds at most this many values, which both databases allow, and about this many characters. */
const BATCH = { values: 5000, characters: 4_000_000 };

/** What a server writes by itself as it starts: its starter pack. Any profile but that pack's author is a player's. */
const FRESH = {
  tables: ['profiles', 'levels', 'level_versions', 'packs', 'pack_levels', 'totals', 'quotas'],
  author: 'throughline',
};

interface Trigger {
  readonly name: string;
  readonly table: string;
  /** SQLite's statement that makes it, or the name of PostgreSQL's function. */
  readonly source: string;
}

/** `summary` is from `checkBackup`. Throws a `BackupError` if the database is in use, unless it `mayReplace` all of it. */
export async function restore(
  db: Db,
  engine: Engine,
  path: string,
  summary: BackupSummary,
  mayReplace: boolean,
): Promise<void> {
  const [present, then] = [await shapesAfter(), await shapesAfter(summary.migrations)];
  if (then.some(({ name }) => !Object.hasOwn(summary.rows, name))) throw new BackupError(DAMAGED);
  await db.transaction().execute(async (trx) => {
    await lockMigrations(trx, engine);
    const names = sql.join(present.map(({ name }) => sql.id(name)));
    if (engine === 'postgres') await sql`lock table ${names} in access exclusive mode`.execute(trx);
    if (!mayReplace && !(await isFresh(trx, present))) {
      throw new BackupError('would replace what this database holds; back that up, and add --replace.');
    }
    await dropAll(trx, engine, present);
    await applyMigrations(trx, engine, summary.migrations);
    await withoutTriggers(trx, engine, then, () => fill(trx, then, path));
    if (engine === 'postgres') await resumeCounting(trx, then);
    await applyMigrations(trx, engine);
  });
}

async function isFresh(trx: Db, shapes: readonly TableShape[]): Promise<boolean> {
  for (const { name } of shapes.filter((shape) => !FRESH.tables.includes(shape.name)))
    if ((await sql`select 1 from ${sql.id(name)} limit 1`.execute(trx)).rows.length > 0) return false;
  return !(await trx.selectFrom('profiles').select('id').where('id', '<>', FRESH.author).limit(1).executeTakeFirst());
}

async function triggersOn(trx: Db, engine: Engine, shapes: readonly TableShape[]): Promise<Trigger[]> {
  const query =
    engine === 'sqlite'
      ? sql<Trigger>`select name, tbl_name as "table", sql as source from sqlite_master where type = 'trigger' order by rowid`
      : sql<Trigger>`select tgname as name, relname as "table", tgfoid::regproc::text as source
          from pg_trigger join pg_class on pg_class.oid = tgrelid where not tgisinternal and pg_table_is_visible(tgrelid)`;
  return (await query.execute(trx)).rows.filter(({ table }) => shapes.some(({ name }) => name === table));
}

async function dropAll(trx: Db, engine: Engine, shapes: readonly TableShape[]): Promise<void> {
  // First, because SQLite deletes a table's rows as it drops it.
  for (const { name, table, source } of await triggersOn(trx, engine, shapes)) {
    if (engine === 'sqlite') await sql`drop trigger ${sql.id(name)}`.execute(trx);
    else await sql`drop trigger ${sql.id(name)} on ${sql.id(table)}`.execute(trx);
    if (engine === 'postgres' && source === name) await sql`drop function ${sql.id(name)}`.execute(trx);
  }
  const tables =
    engine === 'sqlite'
      ? sql<{ name: string }>`select name from sqlite_master where sql like 'create virtual table%'`
      : sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  const indexes = (await tables.execute(trx)).rows.filter(({ name }) => name.startsWith(SEARCH_PREFIX));
  for (const { name } of [...indexes, ...shapes.toReversed(), { name: 'migrations' }])
    await sql`drop table ${sql.id(name)}`.execute(trx);
}

/** What triggers derive is in the backup already, and would be counted twice. Only those of the search stay on. */
async function withoutTriggers(
  trx: Db,
  engine: Engine,
  shapes: readonly TableShape[],
  work: () => Promise<void>,
): Promise<void> {
  const triggers = (await triggersOn(trx, engine, shapes)).filter(({ name }) => !name.startsWith(SEARCH_PREFIX));
  const turn = async (how: 'enable' | 'disable'): Promise<void> => {
    for (const { name, table, source } of triggers) {
      const inSqlite = how === 'enable' ? sql.raw(source) : sql`drop trigger ${sql.id(name)}`;
      const inPostgres = sql`alter table ${sql.id(table)} ${sql.raw(how)} trigger ${sql.id(name)}`;
      await (engine === 'sqlite' ? inSqlite : inPostgres).execute(trx);
    }
  };
  await turn('disable');
  await work();
  await turn('enable');
}

async function fill(trx: Db, shapes: readonly TableShape[], path: string): Promise<void> {
  // A migration may have put in rows of its own.
  for (const { name } of shapes.toReversed()) await sql`delete from ${sql.id(name)}`.execute(trx);
  let [shape, batch, characters] = [undefined as TableShape | undefined, [] as Row[], 0];
  const flush = async (): Promise<void> => {
    if (shape && batch.length > 0) await insert(trx, shape, batch);
    [batch, characters] = [[], 0];
  };
  for await (const item of readBackup(path)) {
    if ('migrations' in item) continue;
    if ('table' in item) {
      await flush();
      shape = shapes.find(({ name }) => name === item.table);
      if (shape?.columns.map(({ name }) => name).join() !== item.columns.join())
        throw new BackupError(
          `has a table ${JSON.stringify(item.table)} that this release does not know in that form.`,
        );
      continue;
    }
    if (item.length !== shape?.columns.length) throw new BackupError(DAMAGED);
    batch.push(item);
    for (const value of item) if (typeof value === 'string') characters += value.length;
    if (batch.length * item.length >= BATCH.values || characters >= BATCH.characters) await flush();
  }
  await flush();
}

async function insert(trx: Db, { name, columns }: TableShape, rows: readonly Row[]): Promise<void> {
  const valuesOf = (row: Row): unknown[] =>
    row.map((value, index) =>
      columns[index]?.isBytes && typeof value === 'string' ? Buffer.from(value, 'base64') : value,
    );
  await sql`insert into ${sql.id(name)} (${sql.join(columns.map((column) => sql.id(column.name)))})
    values ${sql.join(rows.map((row) => sql`(${sql.join(valuesOf(row))})`))}`
    .execute(trx.withoutPlugins())
    .catch((error: Error) => {
      throw error instanceof DatabaseAway
        ? error
        : new BackupError(`has a row that ${name} refuses (${error.message}).`);
    });
}

/** SQLite goes on from the highest number by itself. */
async function resumeCounting(trx: Db, shapes: readonly TableShape[]): Promise<void> {
  for (const { name, serial } of shapes) {
    if (serial === undefined) continue;
    await sql`select setval(pg_get_serial_sequence(${name}, ${serial}), max(${sql.id(serial)}))
      from ${sql.id(name)}`.execute(trx);
  }
}
