// Runs SQLite, whose calls block, away from the thread that ticks the rooms.

import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import Sqlite from 'libsql';

export interface SqliteRequest {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

export type SqliteReply =
  { readonly result: QueryResult<unknown> } | { readonly error: { readonly message: string; readonly code: string } };

/** More than the server has kinds of query. */
const MAX_STATEMENTS = 500;

const port = parentPort as MessagePort;
const sqlite = new Sqlite(workerData);
const statements = new Map<string, Sqlite.Statement>();

/** libsql binds every number as a float, by which a full-text index can't seek, and aborts the process on a boolean. */
function toSqlite(value: unknown): unknown {
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length);
  if (typeof value === 'boolean' || Number.isSafeInteger(value)) return BigInt(value as number);
  if (value === null || ['string', 'number', 'bigint'].includes(typeof value)) return value;
  throw new TypeError(`SQLite can’t store a value of type ${typeof value}.`);
}

function run({ sql, parameters }: SqliteRequest): QueryResult<unknown> {
  if (statements.size >= MAX_STATEMENTS) statements.clear();
  const statement = statements.get(sql) ?? sqlite.prepare(sql);
  statements.set(sql, statement);
  const values = parameters.map(toSqlite);
  if (!statement.reader) return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
  const rows = statement.all(values) as Record<string, unknown>[];
  for (const row of rows) {
    for (const [name, value] of Object.entries(row))
      if (value instanceof ArrayBuffer) row[name] = new Uint8Array(value);
  }
  return { rows };
}

function answer(request: SqliteRequest): SqliteReply {
  try {
    return { result: run(request) };
  } catch (error) {
    const { message, code = '' } = error as Error & { code?: string };
    return { error: { message, code } };
  }
}

port.on('message', (request: SqliteRequest | null) => {
  if (request !== null) return port.postMessage(answer(request));
  sqlite.close();
  port.close();
});
