// Posted runs. Triggers derive each team's best from them, and the counts that ranks are read from, so those stay right
// however a run goes: struck, archived, or deleted with a level or a profile. docs/leaderboards.md explains the counts.

import type { Migration } from './tools.ts';

/** By the number that `bests.measure` has: time, and portals with time to break ties. */
const SCORES = [(row: string) => `${row}.ticks`, (row: string) => `${row}.portal_score`];

/** Each tier counts the scores that agree in all but their last 5 × tier bits. Six tiers cover a score's 30. */
const TIERS = [5, 4, 3, 2, 1, 0];

export const boards: Migration = async ({ engine, run, trigger, types: { serialKey, bytes, flag } }) => {
  const clustered = engine === 'sqlite' ? 'without rowid' : '';
  await run(
    `create table runs (
      seq ${serialKey},
      id text not null unique,
      board text not null,
      level_id text references levels (id) on delete cascade,
      team text not null,
      ticks integer not null,
      portals integer not null,
      portal_score integer generated always as ((case when portals < 1023 then portals else 1023 end) * 1048576 + ticks) stored,
      played_at bigint not null,
      posted_at bigint not null,
      is_struck ${flag},
      is_archived ${flag},
      edition text not null,
      replay ${bytes} not null
    )`,
    'create index runs_by_team on runs (board, team)',
    'create index runs_by_time on runs (board, is_archived, played_at, seq)',
    'create index runs_by_edition on runs (edition, seq)',
    'create index runs_by_level on runs (level_id) where level_id is not null',
    `create table run_players (
      run_seq bigint not null references runs (seq) on delete cascade,
      seat integer not null,
      profile_id text not null references profiles (id) on delete cascade,
      board text not null,
      primary key (run_seq, seat)
    ) ${clustered}`,
    'create index run_players_by_profile on run_players (profile_id, board)',
    `create table bests (
      board text not null,
      team text not null,
      measure smallint not null,
      score integer not null,
      run_seq bigint not null,
      primary key (board, team, measure)
    ) ${clustered}`,
    'create index bests_in_order on bests (board, measure, score, run_seq)',
    `create table best_counts (
      board text not null,
      measure smallint not null,
      tier smallint not null,
      bucket integer not null,
      teams integer not null,
      primary key (board, measure, tier, bucket)
    ) ${clustered}`,
    "insert into totals (name, value) values ('runBytes', 0)",
  );

  const add = (row: string, teams: number): string =>
    `insert into best_counts (board, measure, tier, bucket, teams)
      values ${TIERS.map((tier) => `(${row}.board, ${row}.measure, ${tier}, ${row}.score >> ${5 * tier}, ${teams})`).join()}
      on conflict (board, measure, tier, bucket) do update set teams = best_counts.teams + excluded.teams`;
  const uncount = [
    add('old', -1),
    ...TIERS.map(
      (tier) => `delete from best_counts where board = old.board and measure = old.measure and tier = ${tier}
        and bucket = old.score >> ${5 * tier} and teams = 0`,
    ),
  ];

  // This comes first, so that on PostgreSQL its row lock lets one transaction at a time change the bests.
  const store = (change: string): string => `update totals set value = value ${change} where name = 'runBytes'`;
  const improve = SCORES.map(
    (score, measure) => `insert into bests (board, team, measure, score, run_seq)
      select new.board, new.team, ${measure}, ${score('new')}, new.seq where new.is_struck = 0 and new.is_archived = 0
      on conflict (board, team, measure) do update set score = excluded.score, run_seq = excluded.run_seq
      where excluded.score < bests.score`,
  );
  // The `+ 0` keeps SQLite from choosing the index by time, which would read the whole board.
  const chooseAgain = [
    'delete from bests where board = old.board and team = old.team',
    ...SCORES.map(
      (score, measure) => `insert into bests (board, team, measure, score, run_seq)
        select board, team, ${measure}, ${score('runs')}, seq from runs
        where board = old.board and team = old.team and is_struck = 0 and is_archived + 0 = 0
        order by ${score('runs')}, seq limit 1`,
    ),
  ];

  for (const [name, event, ...statements] of [
    ['count_new_best', 'after insert on bests', add('new', 1)],
    ['count_changed_best', 'after update on bests', add('new', 1), ...uncount],
    ['count_deleted_best', 'after delete on bests', ...uncount],
    ['rank_new_run', 'after insert on runs', store('+ length(new.replay)'), ...improve],
    [
      'rank_changed_run',
      'after update of ticks, portals, is_struck, is_archived, replay on runs',
      store('+ length(new.replay) - length(old.replay)'),
      ...chooseAgain,
    ],
    ['rank_deleted_run', 'after delete on runs', store('- length(old.replay)'), ...chooseAgain],
    // A run is public only while all of its players want it to be.
    ['delete_run_with_player', 'after delete on run_players', 'delete from runs where seq = old.run_seq'],
  ] as const) {
    await trigger({ name, event, statements });
  }
};
