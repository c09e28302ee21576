import { createWriteStream } from 'node:fs';
import { lstat, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import type { Db, Engine } from '../tables.ts';
import { BackupError, type BackupSummary, type Heading, type Row, textOf } from './format.ts';
import { shapesAfter, type TableShape } from './schema.ts';

/** Rows read at a time: of a table with bytes, whose rows can each be a megabyte, and of any other. */
const [FEW, MANY] = [32, 1000];

/** Its rows last for minutes, and one that came back would make a used link work again. */
const SHORT_LIVED = 'profile_links';

/** Neither takes a write lock, and each sees the database as it was at its first read. */
const BEGIN_SNAPSHOT = { sqlite: 'begin deferred', postgres: 'begin isolation level repeatable read read only' };

/** Writes the database as it is at one moment, while others go on writing. The file appears whole or not at all. */
export async function backUp(db: Db, engine: Engine, path: string, mayReplace: boolean): Promise<BackupSummary> {
  const refuseTaken = async (): Promise<void> => {
    const there = await lstat(path).catch(() => null);
    if (there && !there.isFile()) throw new BackupError('is not a file; name a file to write.');
    if (there && !mayReplace) throw new BackupError('exists already; name another file, or add --replace.');
  };
  await refuseTaken();
  const draft = `${path}.${process.pid}.partial`;
  try {
    const summary = await db.connection().execute(async (connection) => {
      await sql.raw(BEGIN_SNAPSHOT[engine]).execute(connection);
      return write(connection, draft).finally(() => sql`rollback`.execute(connection));
    });
    await refuseTaken();
    await rename(draft, path);
    return summary;
  } finally {
    await rm(draft, { force: true });
  }
}

async function write(db: Db, path: string): Promise<BackupSummary> {
  const migrations = (await db.selectFrom('migrations').select('name').execute()).map(({ name }) => name);
  const [head, shapes] = [{ createdAt: new Date().toISOString(), migrations }, await shapesAfter(migrations)];
  const rows: Record<string, number> = {};
  async function* parts(): AsyncGenerator<(Heading | Row)[]> {
    for (const shape of shapes) {
      yield [{ table: shape.name, columns: shape.columns.map(({ name }) => name) }];
      rows[shape.name] = 0;
      if (shape.name === SHORT_LIVED) continue;
      for await (const page of pagesOf(db, shape)) {
        rows[shape.name] = (rows[shape.name] ?? 0) + page.length;
        yield page;
      }
    }
  }
  // For the host's user alone, since it holds what is hidden and who reported it.
  await pipeline(textOf(head, parts()), createGzip(), createWriteStream(path, { mode: 0o600, flush: true }));
  return { ...head, rows };
}

async function* pagesOf(db: Db, { name, columns, key }: TableShape): AsyncGenerator<Row[]> {
  const list = (names: readonly string[]): unknown => sql.join(names.map((column) => sql.id(column)));
  const limit = columns.some(({ isBytes }) => isBytes) ? FEW : MANY;
  for (let last: Record<string, unknown> | undefined; ; ) {
    const after = last ? sql`where (${list(key)}) > (${sql.join(key.map((column) => last?.[column]))})` : sql``;
    const { rows } = await sql<Record<string, unknown>>`select ${list(columns.map((column) => column.name))}
      from ${sql.id(name)} ${after} order by ${list(key)} limit ${limit}`.execute(db.withoutPlugins());
    yield rows.map((row) => columns.map((column) => jsonOf(row[column.name])));
    if (rows.length < limit) return;
    last = rows.at(-1);
  }
}

const jsonOf = (value: unknown): Row[number] =>
  value instanceof Uint8Array ? Buffer.from(value).toString('base64') : (value as Row[number]);
