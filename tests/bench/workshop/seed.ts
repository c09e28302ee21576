// Fills a database through its own triggers, so the search index, the bests and the counts are the product's.

import { RULES_VERSION } from '@throughline/sim';
import { sql } from 'kysely';
import { termsOf } from '../../../apps/server/src/community/workshop/terms.ts';

/** The board that is measured. It has half of all the runs, so it grows as fast as the database. */
export const BUSIEST = { level: 'top-shelf', players: 2 };

const RUNS_PER_LEVEL = 10;
const RUNS_PER_TEAM = 2;
const LEVELS_PER_INSERT = 500;

const MECHANICS = ['cubes', 'lasers', 'wind', 'cubes lasers', 'size', 'cubes logic', ''];

/** From 0 up to 1, evenly, and the same on every run. */
const noise = (n, salt) => (Math.imul(Math.imul(n + salt, 0x9e3779b1) >>> 7, 0x85ebca6b + 2 * salt) >>> 0) / 2 ** 32;

/** One of 5,000 made-up words. As in real titles, the Nth most common is used 1/N as often as the first. */
export const word = (rank) =>
  `${'bdfgklmnprstv'[rank % 13]}o${(rank * 7919).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;
const words = (n, count, salt) =>
  Array.from({ length: count }, (_, at) => word(Math.floor(5000 ** noise(n, salt + at)))).join(' ');

function levelRow(n, levels) {
  const listing = {
    name: words(n, 2, 1),
    description: words(n, 5, 10),
    players: 1 + (n % 2),
    mechanics: MECHANICS[n % MECHANICS.length],
  };
  const plays = Math.floor(2000 ** noise(n, 20));
  const counts = { plays, likes: plays >> 3, isFeatured: Number(n % 100 === 0), createdAt: n, updatedAt: n };
  return {
    ...listing,
    ...counts,
    id: `l${n}`,
    ownerId: `p${n % levels}`,
    version: 1,
    terms: termsOf(listing, word(n % 5000)),
  };
}

const counting = (count) =>
  sql`with recursive numbers (n) as (select 0 union all select n + 1 from numbers where n + 1 < ${count})`;

/** Adds so many levels, as many profiles, and ten times as many runs. */
export async function seed(trx, levels) {
  await sql`${counting(levels)} insert into profiles (id, secret_hash, name, created_at)
    select 'p' || n, 's' || n, 'Player ' || n, 0 from numbers`.execute(trx);
  for (let from = 0; from < levels; from += LEVELS_PER_INSERT) {
    const rows = Array.from({ length: Math.min(LEVELS_PER_INSERT, levels - from) }, (_, at) =>
      levelRow(from + at, levels),
    );
    await trx.insertInto('levels').values(rows).execute();
  }
  const [runs, count] = [RUNS_PER_LEVEL * levels, sql.lit(levels)];
  const [half, perTeam] = [sql.lit(runs / 2), sql.lit(RUNS_PER_TEAM)];
  const level = sql`'l' || ((n - ${half}) * 2 / ${sql.lit(RUNS_PER_LEVEL)})`;
  // Times are from 15 s to over 2 minutes, and crowd toward the fast end.
  await sql`${counting(runs)} insert into runs (id, board, level_id, team, ticks, portals, played_at, posted_at, edition, replay)
    select 'run-' || (10000000 + n), case when n < ${half} then 'top-shelf 2' else 'workshop:' || ${level} || ':1 2' end,
      case when n >= ${half} then ${level} end, 10000000 + n / ${perTeam},
      900 + (n * 2654435761 % 1009) * (n * 40503 % 997) / 140, 2 + (n * 7 % 5) * (n * 11 % 7), n, n, ${String(RULES_VERSION)}, zeroblob(16)
    from numbers`.execute(trx);
  for (const [seat, profile] of [sql`team % ${count}`, sql`(team + 1 + team / ${count}) % ${count}`].entries()) {
    await sql`insert into run_players (run_seq, seat, profile_id, board)
      select seq, ${sql.lit(seat)}, 'p' || (${profile}), board from runs order by seq`.execute(trx);
  }
}
