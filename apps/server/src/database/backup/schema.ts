// What a backup holds is read from the migrations themselves, by running them on an empty SQLite in memory. So a new table
// is backed up with no change here, and another program's tables in the same PostgreSQL are never read or dropped.

import { CamelCasePlugin, Kysely, sql } from 'kysely';
import { applyMigrations } from '../migrate.ts';
import { IN_MEMORY, sqliteDialect } from '../sqlite.ts';
import type { Db, Tables } from '../tables.ts';

export interface TableShape {
  readonly name: string;
  /** Without those that are generated. */
  readonly columns: readonly { readonly name: string; readonly isBytes: boolean }[];
  readonly key: readonly string[];
  /** The column that counts up by itself, if any. */
  readonly serial: string | undefined;
}

/**
 * Each database has search indexes of its own kind, so they are not copied: their triggers fill them as the rows go in.
 * The names of their tables and triggers begin with this.
 */
export const SEARCH_PREFIX = 'level_search';

/** The tables that these migrations make, each after those that it refers to. `migrations` is not among them. */
export async function shapesAfter(migrations?: readonly string[]): Promise<TableShape[]> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(IN_MEMORY, null), plugins: [new CamelCasePlugin()] });
  try {
    await applyMigrations(db, 'sqlite', migrations);
    const { rows } = await sql<{ name: string; sql: string }>`select name, sql from sqlite_master
      where type = 'table' and name not like 'sqlite%' and name <> 'migrations' order by rowid`.execute(db);
    const unseen = new Map(
      rows.filter(({ name }) => !name.startsWith(SEARCH_PREFIX)).map((row) => [row.name, row.sql]),
    );
    const shapes: TableShape[] = [];
    const add = async (name: string): Promise<void> => {
      const definition = unseen.get(name);
      if (definition === undefined) return;
      unseen.delete(name);
      const parents = await sql<{ table: string }>`select "table" from pragma_foreign_key_list(${name})`.execute(db);
      for (const { table } of parents.rows) await add(table);
      shapes.push(await shapeOf(db, name, /autoincrement/i.test(definition)));
    };
    for (const { name } of rows) await add(name);
    return shapes;
  } finally {
    await db.destroy();
  }
}

async function shapeOf(db: Db, name: string, hasSerial: boolean): Promise<TableShape> {
  type Column = { name: string; type: string; pk: number };
  const { rows } = await sql<Column>`select name, type, pk from pragma_table_info(${name})`.execute(db);
  const key = rows
    .filter(({ pk }) => pk > 0)
    .sort((a, b) => a.pk - b.pk)
    .map((column) => column.name);
  if (key.length === 0) throw new Error(`The table ${name} needs a primary key, by which a backup pages through it.`);
  const columns = rows.map((column) => ({ name: column.name, isBytes: /blob/i.test(column.type) }));
  return { name, columns, key, serial: hasSerial ? key[0] : undefined };
}
