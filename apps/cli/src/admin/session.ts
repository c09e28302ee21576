import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ApiError } from '@throughline/netcode/community';
import { Database, DatabaseAway, type Db, SQLITE_FILE, StartError } from '@throughline/server/admin';
import { pino } from 'pino';
import type * as z from 'zod';
import { FLAGS } from '../serving/flags.ts';
import { print } from '../terminal/print.ts';
import { printableJson } from '../terminal/printable.ts';
import { UserError } from '../user-error.ts';

/** The options of every subcommand, as they were typed. */
export interface AdminOptions {
  readonly dataDir: string;
  readonly database?: string;
  readonly json?: true;
}

/** Opens the host's database for one piece of work. Only a restore `mayCreate` one, so a mistyped folder is an error. */
export async function withDatabase<Result>(
  options: AdminOptions,
  work: (db: Db, engine: Database['engine']) => Promise<Result>,
  { mayCreate = false } = {},
): Promise<Result> {
  const url = options.database === undefined ? null : FLAGS.database.read('--database', options.database);
  const dataDir = url === null ? FLAGS.dataDir.read('--data-dir', options.dataDir) : '';
  const file = join(dataDir, SQLITE_FILE);
  if (url === null && !mayCreate && !existsSync(file)) {
    throw new UserError([`There is no database at ${file}; give the same --data-dir or --database as to serve.`]);
  }
  let database: Database | undefined;
  try {
    database = await Database.open({ community: true, database: url, dataDir }, pino({ enabled: false }));
    const { engine } = database;
    return await database.use((db) => work(db, engine));
  } catch (error) {
    if (error instanceof ApiError || error instanceof StartError) throw new UserError([error.message]);
    if (!(error instanceof DatabaseAway)) throw error;
    const { message, code } = Object(error.cause);
    const isDamaged = /^SQLITE_(CORRUPT|NOTADB)/.test(code);
    const remedy = isDamaged
      ? `move ${SQLITE_FILE} and its -wal file away, and restore a backup`
      : 'nothing was changed';
    throw new UserError([`${url === null ? file : 'PostgreSQL'} can’t be used (${message || code}); ${remedy}.`]);
  } finally {
    await database?.close();
  }
}

/** Prints one JSON value, or text. Whatever a player typed must have gone through `printable` or `table`. */
export const answer = ({ json }: AdminOptions, value: unknown, text: () => string): Promise<void> =>
  print([json ? `${printableJson(value)}\n` : text()]);

/** Checks what was typed by the same schema as the page's route does. `flags` names the fields as the user knows them. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  fields: object,
  flags: Readonly<Record<string, string>> = {},
): z.output<Schema> {
  const { data, error } = schema.safeParse(fields);
  if (error === undefined) return data;
  const [{ path: [field] = [], message = '' } = {}] = error.issues;
  throw new UserError([`${flags[String(field)] ?? `--${String(field)}`} is not valid. ${message}.`]);
}

/** A moment to the minute, in UTC, in the form that the options take. */
export const utc = (iso: string): string => `${iso.slice(0, 16)}Z`;
