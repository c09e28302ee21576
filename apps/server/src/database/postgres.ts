import { type Dialect, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { DatabaseAway } from './errors.ts';

/** Milliseconds. Together they stay under the 15 s for which deploy/nginx.conf waits for an answer. */
const CONNECT_MS = 3000;
const QUERY_MS = 10_000;

/** SQLSTATE classes of a lost connection, a full disk, a shutdown and a failed disk, and the code of a read-only standby. */
const AWAY_CODES = /^(08|53|57|58|25006)/;

export function postgresDialect(url: string): Dialect {
  const types = new pg.TypeOverrides();
  // Counts and times are far below 2^53, and SQLite gives them as numbers too.
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
    application_name: 'throughline',
    keepAlive: true,
    allowExitOnIdle: true,
    types,
  });
  // With no listener, a connection that drops between queries would end the process. The next query reports it.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const connect = async (): Promise<PostgresPoolClient> => {
    try {
      return watched(await pool.connect());
    } catch (error) {
      throw new DatabaseAway(error);
    }
  };
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}

/** Tells a failure of the database from that of one query, and doesn't use the connection again after the first. */
function watched(client: pg.PoolClient): PostgresPoolClient {
  let failure: DatabaseAway | null = null;
  const query = async (sql: string, parameters: unknown[]): Promise<pg.QueryResult> => {
    if (failure) throw failure;
    try {
      return await client.query(sql, parameters);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError) || AWAY_CODES.test(error.code ?? '')) failure = new DatabaseAway(error);
      throw failure ?? error;
    }
  };
  const release = (isBroken = false): void => client.release(isBroken || failure !== null);
  return { query, release } as unknown as PostgresPoolClient;
}
