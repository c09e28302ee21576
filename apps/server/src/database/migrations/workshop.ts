import type { Migration } from './tools.ts';

/** A like is worth five plays. The score fills the bits above `seq`, and is capped to keep the whole below 2^53. */
const POPULARITY = '(case when 5 * likes + plays < 4194303 then 5 * likes + plays else 4194303 end) * 2147483648 + seq';

export const workshop: Migration = async ({ run, trigger, types: { serialKey, bytes, flag } }) => {
  await run(
    `create table levels (
      seq ${serialKey},
      id text not null unique,
      owner_id text not null references profiles (id) on delete cascade,
      version integer not null,
      name text not null,
      description text not null,
      players integer not null,
      mechanics text not null,
      terms text not null,
      based_on_id text,
      credit text,
      plays integer not null default 0,
      clears integer not null default 0,
      likes integer not null default 0,
      popularity bigint generated always as (${POPULARITY}) stored,
      is_unpublished ${flag},
      is_hidden ${flag},
      is_featured ${flag},
      created_at bigint not null,
      updated_at bigint not null
    )`,
    'create index levels_by_owner on levels (owner_id, seq)',
    'create index levels_by_original on levels (based_on_id) where based_on_id is not null',
    // The large columns come last, so that SQLite reads the others without them.
    `create table level_versions (
      level_id text not null references levels (id) on delete cascade,
      version integer not null,
      players integer not null,
      digest text not null,
      fingerprint text not null,
      rules_version integer not null,
      is_proof_valid smallint not null default 1,
      proof_ticks integer,
      proof_portals integer,
      bytes integer not null,
      created_at bigint not null,
      file text not null,
      proof ${bytes},
      primary key (level_id, version)
    )`,
    'create index level_versions_by_rules on level_versions (rules_version)',
    `create table level_marks (
      level_id text not null references levels (id) on delete cascade,
      profile_id text not null references profiles (id) on delete cascade,
      has_played ${flag},
      has_cleared ${flag},
      is_liked ${flag},
      primary key (level_id, profile_id)
    )`,
    'create index level_marks_by_profile on level_marks (profile_id)',
    `create table packs (
      seq ${serialKey},
      id text not null unique,
      owner_id text not null references profiles (id) on delete cascade,
      name text not null,
      description text not null,
      is_hidden ${flag},
      is_featured ${flag},
      created_at bigint not null,
      updated_at bigint not null
    )`,
    'create index packs_by_owner on packs (owner_id, seq)',
    'create index packs_in_order on packs (is_hidden, is_featured, seq)',
    `create table pack_levels (
      pack_id text not null references packs (id) on delete cascade,
      level_id text not null references levels (id) on delete cascade,
      position integer not null,
      primary key (pack_id, level_id)
    )`,
    'create index pack_levels_by_level on pack_levels (level_id)',
    "insert into totals (name, value) values ('workshopBytes', 0)",
  );

  // Triggers also see the rows that go when a level or a profile is deleted.
  const count = (change: (column: string) => string, row: string): string =>
    `update levels set plays = plays ${change('has_played')}, clears = clears ${change('has_cleared')},
      likes = likes ${change('is_liked')} where id = ${row}.level_id`;
  const store = (change: string): string => `update totals set value = value ${change} where name = 'workshopBytes'`;
  for (const [name, event, statement] of [
    ['count_new_mark', 'after insert on level_marks', count((column) => `+ new.${column}`, 'new')],
    ['count_changed_mark', 'after update on level_marks', count((column) => `+ new.${column} - old.${column}`, 'new')],
    ['count_deleted_mark', 'after delete on level_marks', count((column) => `- old.${column}`, 'old')],
    ['count_new_bytes', 'after insert on level_versions', store('+ new.bytes')],
    ['count_deleted_bytes', 'after delete on level_versions', store('- old.bytes')],
    // A copy credits a deleted level by name, which must not bring back a name that the host has hidden.
    [
      'forget_hidden_credit',
      'after delete on levels',
      'update levels set credit = null where based_on_id = old.id and old.is_hidden = 1',
    ],
  ] as const) {
    await trigger({ name, event, statements: [statement] });
  }
};
