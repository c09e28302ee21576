import { join } from 'node:path';
import { CamelCasePlugin, type Dialect, Kysely } from 'kysely';
import type { Logger } from 'pino';
import type { ServerSettings } from '../infra/settings.ts';
import { StartError } from '../infra/start-error.ts';
import { CommunityOff, DatabaseAway, NewerDatabase } from './errors.ts';
import { migrate } from './migrate.ts';
import { sqliteDialect } from './sqlite.ts';
import type { Db, Engine, Tables } from './tables.ts';

/** In the data folder. */
export const SQLITE_FILE = 'community.db';

/** Milliseconds between attempts to open a database that is away. */
const RETRY_MS = 1000;

/** A command that opens a server's database leaves `redis` out, since it can't know whether that is a cluster. */
type DatabaseSettings = Pick<ServerSettings, 'community' | 'database' | 'dataDir'> & { readonly redis?: string | null };

/** The community's database. While it is away, every use fails at once, and it is opened again in the background. */
export class Database {
  readonly engine: Engine;
  private db: Db | null = null;
  private failure: DatabaseAway | null = null;
  private isClosed = false;
  private retry: NodeJS.Timeout | undefined;
  private readonly listeners: (() => Promise<unknown>)[] = [];

  private constructor(
    private readonly settings: DatabaseSettings,
    private readonly log: Logger,
  ) {
    this.engine = settings.database === null ? 'sqlite' : 'postgres';
  }

  /** Resolves after one attempt to open and migrate it, even a failed one. Throws a `StartError` if it is too new. */
  static async open(settings: DatabaseSettings, log: Logger): Promise<Database> {
    const database = new Database(settings, log);
    if (settings.community) await database.connect();
    const cause = database.failure?.cause;
    if (!(cause instanceof NewerDatabase)) return database;
    await database.close();
    throw new StartError(cause.message);
  }

  get isOn(): boolean {
    return this.settings.community;
  }

  get isUp(): boolean {
    return this.db !== null;
  }

  /** Runs queries. Throws `DatabaseAway` or `CommunityOff` if there is no database to run them on. */
  async use<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    const { db } = this;
    if (!this.isOn) throw new CommunityOff();
    if (db === null) throw this.failure ?? new DatabaseAway();
    try {
      return await work(db);
    } catch (error) {
      // Other work has found the database gone, and closed it under this.
      if (this.db !== db) throw this.failure ?? new DatabaseAway();
      if (error instanceof DatabaseAway) this.lose(db, error);
      throw error;
    }
  }

  /** All of `work` is kept, or none. SQLite runs nothing else meanwhile, so it must wait only for queries on `trx`. */
  transaction<Result>(work: (trx: Db) => Promise<Result>): Promise<Result> {
    return this.use((db) => db.transaction().execute(work));
  }

  /** Runs `task` now if the database is up, and whenever it comes back. Resolves after the present run, if there is one. */
  async whenUp(task: () => Promise<unknown>): Promise<void> {
    this.listeners.push(task);
    if (this.isUp) await this.runTask(task);
  }

  async close(): Promise<void> {
    const { db } = this;
    [this.db, this.isClosed] = [null, true];
    clearTimeout(this.retry);
    await db?.destroy();
  }

  private async connect(): Promise<void> {
    const db = new Kysely<Tables>({ dialect: await this.dialect(), plugins: [new CamelCasePlugin()] });
    try {
      await migrate(db, this.engine);
    } catch (error) {
      return this.lose(db, error instanceof DatabaseAway ? error : new DatabaseAway(error));
    }
    if (this.isClosed) return db.destroy();
    if (this.failure) this.log.info('The database is back');
    [this.db, this.failure] = [db, null];
    for (const task of this.listeners) void this.runTask(task);
  }

  private async dialect(): Promise<Dialect> {
    const { database, dataDir, redis } = this.settings;
    // Loaded only now, because most hosts have no PostgreSQL.
    if (database !== null) return (await import('./postgres.ts')).postgresDialect(database);
    // The processes of a cluster may share their data folder between machines.
    return sqliteDialect(join(dataDir, SQLITE_FILE), redis === undefined ? null : redis === null ? 'wal' : 'delete');
  }

  private lose(db: Db, failure: DatabaseAway): void {
    const isNews = String(failure.cause) !== String(this.failure?.cause);
    if (isNews) this.log.error({ err: failure.cause }, 'The database is away');
    [this.db, this.failure] = [null, failure];
    db.destroy().catch((err) => this.log.debug({ err }, 'Could not close the database'));
    if (!this.isClosed) this.retry = setTimeout(() => this.connect(), RETRY_MS).unref();
  }

  private async runTask(task: () => Promise<unknown>): Promise<void> {
    try {
      await task();
    } catch (err) {
      if (!(err instanceof DatabaseAway)) this.log.error({ err }, 'A task of the database failed');
    }
  }
}
