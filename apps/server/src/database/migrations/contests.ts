import type { Migration } from './tools.ts';

export const contests: Migration = ({ run, types: { flag } }) =>
  run(
    `create table contests (
      id text primary key,
      name text not null,
      brief text not null,
      kind text not null,
      ranked_by text not null,
      opens_at bigint not null,
      closes_at bigint not null,
      is_cancelled ${flag},
      is_settled ${flag}
    )`,
    'create index contests_by_closing on contests (is_settled, closes_at)',
    `create table contest_entries (
      contest_id text not null references contests (id) on delete cascade,
      level_id text not null references levels (id) on delete cascade,
      is_disqualified ${flag},
      entered_at bigint not null,
      primary key (contest_id, level_id)
    )`,
    'create index contest_entries_by_level on contest_entries (level_id)',
    `create table contest_votes (
      contest_id text not null,
      level_id text not null,
      profile_id text not null references profiles (id) on delete cascade,
      primary key (contest_id, level_id, profile_id),
      foreign key (contest_id, level_id) references contest_entries (contest_id, level_id) on delete cascade
    )`,
    'create index contest_votes_by_profile on contest_votes (profile_id, contest_id)',
    `create table contest_courses (
      contest_id text not null references contests (id) on delete cascade,
      position integer not null,
      level text not null,
      players integer not null,
      primary key (contest_id, position)
    )`,
    `create table contest_results (
      contest_id text not null references contests (id) on delete cascade,
      position integer not null,
      course text not null,
      rank integer not null,
      subject text not null,
      score integer not null,
      detail integer not null,
      primary key (contest_id, position)
    )`,
  );
