import type { Migration } from './tools.ts';

export const profileLinks: Migration = ({ run, types: { bytes } }) =>
  run(
    `create table profile_links (
      profile_id text primary key references profiles (id) on delete cascade,
      token_hash text not null unique,
      expires_at bigint not null,
      sealed ${bytes} not null
    )`,
  );
