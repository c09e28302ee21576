import type { Migration } from './tools.ts';

/** The table of each kind of thing that can be reported. A room is in none. */
const REPORTABLE = { level: 'levels', pack: 'packs', name: 'profiles', run: 'runs' };

export const moderation: Migration = async ({ run, trigger, types: { serialKey, flag } }) => {
  await run(
    `create table reports (
      seq ${serialKey},
      kind text not null,
      target text not null,
      reporter_id text not null references profiles (id) on delete cascade,
      reason text not null,
      note text not null,
      title text not null,
      closed_by text not null default '',
      created_at bigint not null,
      unique (kind, target, reporter_id)
    )`,
    'create index reports_by_reporter on reports (reporter_id)',
    'create index reports_by_state on reports (closed_by)',
    `create table admin_log (
      seq ${serialKey},
      admin_id text,
      action text not null,
      target text not null,
      is_on ${flag},
      note text not null,
      part_of bigint,
      earlier text,
      created_at bigint not null
    )`,
    'create index admin_log_by_target on admin_log (target, action, seq)',
    'create index admin_log_by_whole on admin_log (part_of, seq)',
    `create table closed_rooms (code text primary key, was_running ${flag}, closed_at bigint not null)`,
  );
  for (const [kind, table] of Object.entries(REPORTABLE)) {
    await trigger({
      name: `delete_reports_of_${kind}`,
      event: `after delete on ${table}`,
      statements: [`delete from reports where kind = '${kind}' and target = old.id`],
    });
  }
};
