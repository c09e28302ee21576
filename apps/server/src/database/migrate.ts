// Kysely's own migrator takes no lock on SQLite, so two processes that started together would both run each migration.

import { sql } from 'kysely';
import { NewerDatabase } from './errors.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { migrationTools } from './migrations/tools.ts';
import type { Db, Engine } from './tables.ts';

/** Any number that no other program locks on the same PostgreSQL. */
const ADVISORY_LOCK = 2567_2567;

/** Applies every migration that the database lacks, or none. Throws `NewerDatabase` if it has one that is unknown here. */
export function migrate(db: Db, engine: Engine): Promise<void> {
  return db.transaction().execute((trx) => applyMigrations(trx, engine));
}

/** Keeps other processes from migrating until the transaction ends. */
export async function lockMigrations(trx: Db, engine: Engine): Promise<void> {
  // SQLite's transaction holds its one write lock already.
  if (engine === 'postgres') await sql`select pg_advisory_xact_lock(${ADVISORY_LOCK})`.execute(trx);
}

/** `migrate`, in a transaction of the caller's. With `wanted`, it makes the tables of an earlier release. */
export async function applyMigrations(
  trx: Db,
  engine: Engine,
  wanted: readonly string[] = Object.keys(MIGRATIONS),
): Promise<void> {
  await lockMigrations(trx, engine);
  const tools = migrationTools(trx, engine);
  await tools.run('create table if not exists migrations (name text primary key, applied_at bigint not null)');
  const applied = (await trx.selectFrom('migrations').select('name').execute()).map(({ name }) => name);
  const unknown = applied.find((name) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown !== undefined) throw new NewerDatabase(unknown);
  for (const [name, apply] of Object.entries(MIGRATIONS)) {
    if (applied.includes(name) || !wanted.includes(name)) continue;
    await apply(tools);
    await trx.insertInto('migrations').values({ name, appliedAt: Date.now() }).execute();
  }
}
