// The full-text index of the public levels, from which every list is read. Triggers keep it in step with `levels`.

import type { Migration } from './tools.ts';

const IS_PUBLIC = 'new.is_hidden = 0 and new.is_unpublished = 0';

/** What a level is found by. Every one has the term `_level`, so that a list with no filter is a search too. */
const TERMS = "new.terms || case when new.is_featured = 1 then ' _level _featured' else ' _level' end";

const COLUMNS = 'terms, is_hidden, is_unpublished, is_featured';

export const levelSearch: Migration = async ({ engine, run, trigger }) => {
  const follow = async (table: string, columns: string, remove: string, insert: string): Promise<void> => {
    await trigger({ name: `${table}_insert`, event: 'after insert on levels', statements: [insert] });
    await trigger({
      name: `${table}_update`,
      event: `after update of ${columns} on levels`,
      statements: [remove, insert],
    });
    await trigger({ name: `${table}_delete`, event: 'after delete on levels', statements: [remove] });
  };

  if (engine === 'postgres') {
    await run(
      'create table level_search (seq bigint primary key, popularity bigint not null, terms tsvector not null)',
      'create index level_search_by_popularity on level_search (popularity)',
      // With `fastupdate`, every search would also read the list of recent changes from end to end.
      'create index level_search_by_terms on level_search using gin (terms) with (fastupdate = off)',
    );
    return follow(
      'level_search',
      `${COLUMNS}, plays, likes`,
      'delete from level_search where seq = old.seq',
      `insert into level_search select new.seq, new.popularity, array_to_tsvector(string_to_array(${TERMS}, ' '))
        where ${IS_PUBLIC}`,
    );
  }

  // FTS5 gives its matches in the order of their rowids, so each order has a table in which that is the sort key.
  for (const [key, columns] of [
    ['seq', COLUMNS],
    ['popularity', `${COLUMNS}, plays, likes`],
  ] as const) {
    const table = `level_search_by_${key}`;
    await run(
      `create virtual table ${table} using fts5 (
        terms, content = '', contentless_delete = 1, detail = none, tokenize = "ascii tokenchars '_'"
      )`,
      // Reading backward decodes a whole page of rowids at a time, and by default a page holds thousands.
      `insert into ${table} (${table}, rank) values ('pgsz', 500)`,
    );
    await follow(
      table,
      columns,
      `delete from ${table} where rowid = old.${key}`,
      `insert into ${table} (rowid, terms) select new.${key}, ${TERMS} where ${IS_PUBLIC}`,
    );
  }
};
