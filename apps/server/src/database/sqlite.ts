import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { workerUrl } from '../infra/worker-url.ts';
import { DatabaseAway } from './errors.ts';
import type { SqliteReply, SqliteRequest } from './sqlite.worker.ts';

/** Milliseconds for which a query waits for another process's lock. */
const BUSY_MS = 5000;

/** Milliseconds between attempts to set the journal's mode. */
const JOURNAL_RETRY_MS = 50;

/** Failures of the file or the disk, as opposed to those of one query. */
const AWAY_CODES = /^SQLITE_(BUSY|IOERR|FULL|CORRUPT|NOTADB|CANTOPEN|READONLY|PERM|PROTOCOL|NOMEM)/;

/** A write-ahead log is faster, and lets a backup run beside writes, but only works within one machine. */
type Journal = 'wal' | 'delete';

/** In place of a file, for a database that is not kept. */
export const IN_MEMORY = ':memory:';

/** SQLite in a worker thread. With a `journal` of null, the file keeps the mode that it has. */
export function sqliteDialect(file: string, journal: Journal | null): Dialect {
  return {
    createDriver: () => new WorkerDriver(file, journal),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

async function createFile(file: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  // For the server's user alone, and SQLite gives its other files the same mode. It is not opened here if it exists,
  // because closing it would drop this process's locks.
  await writeFile(file, '', { flag: 'wx', mode: 0o600 }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
}

/** One connection, which queries and transactions take in turn. */
class WorkerDriver implements Driver {
  private connection: WorkerConnection | undefined;
  private lastTurn = Promise.resolve();
  private endTurn = (): void => {};

  constructor(
    private readonly file: string,
    private readonly journal: Journal | null,
  ) {}

  async init(): Promise<void> {
    if (this.file !== IN_MEMORY) await createFile(this.file);
    const connection = new WorkerConnection(this.file);
    try {
      for (const pragma of [`busy_timeout = ${BUSY_MS}`, 'foreign_keys = on', 'synchronous = full']) {
        await connection.run(`pragma ${pragma}`);
      }
      if (this.journal !== null) await connection.setJournal(this.journal);
    } catch (error) {
      await connection.close();
      throw error;
    }
    this.connection = connection;
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const before = this.lastTurn;
    let endTurn = (): void => {};
    this.lastTurn = new Promise((resolve) => {
      endTurn = resolve;
    });
    await before;
    this.endTurn = endTurn;
    return this.connection as WorkerConnection;
  }

  async releaseConnection(): Promise<void> {
    this.endTurn();
  }

  /** A transaction that began by reading could not wait for the write lock later, and would fail at once. */
  beginTransaction = (connection: WorkerConnection): Promise<void> => connection.run('begin immediate');
  commitTransaction = (connection: WorkerConnection): Promise<void> => connection.run('commit');
  rollbackTransaction = (connection: WorkerConnection): Promise<void> => connection.run('rollback');

  async destroy(): Promise<void> {
    await this.lastTurn;
    await this.connection?.close();
  }
}

class WorkerConnection implements DatabaseConnection {
  private readonly worker: Worker;
  private readonly exited: Promise<void>;
  /** The worker answers in the order that it was asked. */
  private readonly waiting: ((reply: SqliteReply) => void)[] = [];
  /** Once set, every query fails at once, so that those in the queue don't each wait for the same lock. */
  private failure: DatabaseAway | null = null;
  private isClosing = false;

  constructor(file: string) {
    this.worker = new Worker(workerUrl('sqlite', import.meta.url), { workerData: file });
    this.worker.on('message', (reply: SqliteReply) => {
      this.waiting.shift()?.(reply);
      // An idle database must not keep alive a process that has failed to start.
      if (this.waiting.length === 0 && !this.isClosing) this.worker.unref();
    });
    this.worker.on('error', (error) => {
      this.failure = new DatabaseAway(error);
    });
    this.exited = new Promise((resolve) => {
      this.worker.on('exit', () => {
        this.failure ??= new DatabaseAway(new Error('SQLite was closed.'));
        for (const answer of this.waiting.splice(0)) answer({ error: { message: '', code: '' } });
        resolve();
      });
    });
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.failure) throw this.failure;
    const reply = await this.ask({ sql, parameters });
    if ('result' in reply) return reply.result as QueryResult<Row>;
    const error = Object.assign(new Error(reply.error.message), { code: reply.error.code });
    if (AWAY_CODES.test(error.code)) this.failure ??= new DatabaseAway(error);
    throw this.failure ?? error;
  }

  streamQuery(): never {
    throw new Error('Queries are not streamed from SQLite; read a page at a time.');
  }

  async run(sql: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(sql));
  }

  /** SQLite doesn't wait for the lock that this takes, which two processes that start together both want. */
  async setJournal(journal: Journal): Promise<void> {
    const sql = `pragma journal_mode = ${journal}`;
    for (const deadline = Date.now() + BUSY_MS; Date.now() < deadline && !this.failure; ) {
      const reply = await this.ask({ sql, parameters: [] });
      if ('result' in reply) return;
      if (!reply.error.code.startsWith('SQLITE_BUSY')) break;
      await setTimeout(JOURNAL_RETRY_MS * Math.random());
    }
    await this.run(sql);
  }

  close(): Promise<void> {
    this.isClosing = true;
    this.worker.ref();
    this.worker.postMessage(null);
    return this.exited;
  }

  private ask(request: SqliteRequest): Promise<SqliteReply> {
    this.worker.ref();
    this.worker.postMessage(request);
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}
