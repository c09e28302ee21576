// Finds one page of public levels, at a cost that doesn't grow with the workshop. docs/storage.md describes the index.

import { type RawBuilder, sql } from 'kysely';
import type { Db, Engine } from '../../database/tables.ts';

export interface Search {
  readonly terms: readonly string[];
  /** The column of `levels` to sort by, from the highest. */
  readonly order: 'seq' | 'popularity';
  /** Only levels that are below this in that column. */
  readonly below: number;
  readonly limit: number;
}

/** A level's value in the column that is sorted by. */
interface Match {
  readonly key: number;
}

/** Rows that PostgreSQL reads in order before it turns to the inverted index. */
const SCANNED_ROWS = 1000;

/** `seq` is the low 31 bits of `popularity`. */
export const seqOf = (key: number): number => key % 2 ** 31;

/** The sort key of each level that has all the terms, in order. */
export async function search(db: Db, engine: Engine, asked: Search): Promise<number[]> {
  const { rows } = await (engine === 'sqlite' ? inSqlite(asked) : inPostgres(asked)).execute(db);
  return rows.map(({ key }) => key);
}

function inSqlite({ terms, order, below, limit }: Search): RawBuilder<Match> {
  const table = sql.table(`level_search_by_${order}`);
  const query = (terms.length > 0 ? terms : ['_level']).map((term) => `"${term}"`).join(' ');
  return sql`select rowid as key from ${table} where ${table} match ${query} and rowid < ${below}
    order by rowid desc limit ${limit}`;
}

/**
 * A GIN index gives all of its matches, in no order, so it is slow for a common term, and reading in order is slow for a
 * rare one. The planner has to guess which it has. This reads some rows in order, and asks the index only if those don't
 * fill the page: the second half of the union is not run once the limit is met.
 */
function inPostgres({ terms, order, below, limit }: Search): RawBuilder<Match> {
  const key = sql.ref(order);
  const inOrder = sql`from level_search where ${key} < ${below} order by ${key} desc`;
  if (terms.length === 0) return sql`select ${key} as key ${inOrder} limit ${limit}`;
  const matches = sql`terms @@ ${terms.map((term) => `'${term}'`).join(' & ')}::tsquery`;
  return sql`with
    near as materialized (
      select key from (select ${key} as key, terms ${inOrder} limit ${SCANNED_ROWS}) as scanned where ${matches} limit ${limit}
    ),
    indexed as materialized (select ${key} as key from level_search where ${matches})
    select key from near
    union all (
      select key from indexed where key < coalesce((select min(key) from near), ${below}) order by key desc limit ${limit}
    )
    limit ${limit}`;
}
