import type { Migration } from './tools.ts';

export const profiles: Migration = ({ run, types: { flag } }) =>
  run(
    `create table profiles (
      id text primary key,
      secret_hash text not null unique,
      name text not null default '',
      is_admin ${flag},
      is_banned ${flag},
      is_name_hidden ${flag},
      created_at bigint not null
    )`,
    'create table quotas (day integer not null, key text not null, used bigint not null, primary key (day, key))',
    'create table totals (name text primary key, value bigint not null)',
  );
