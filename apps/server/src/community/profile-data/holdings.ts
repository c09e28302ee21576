import type { Holdings } from '@throughline/netcode/community';
import { sql } from 'kysely';
import type { Db } from '../../database/tables.ts';
import { nameOfLevel } from '../boards/board.ts';
import { runsOf } from '../boards/runs.ts';
import { ownView, type Profile } from '../profiles.ts';

/** Runs that the profile's page lists. The export has them all. */
const LATEST_RUNS = 8;

/** What the server keeps for a profile, in figures. */
export async function holdingsOf(db: Db, profile: Profile): Promise<Holdings> {
  const { id } = profile;
  const { rows } = await sql<Record<'levels' | 'likes' | 'bytes' | 'packs' | 'links', number>>`select
    (select count(*) from levels where owner_id = ${id}) as levels,
    (select coalesce(sum(likes), 0) from levels where owner_id = ${id}) as likes,
    (select coalesce(sum(bytes), 0) from level_versions join levels on id = level_id where owner_id = ${id}) as bytes,
    (select count(*) from packs where owner_id = ${id}) as packs,
    (select count(*) from profile_links where profile_id = ${id} and expires_at > ${Date.now()}) as links`.execute(db);
  const [{ links, ...counts }, runs] = [rows[0] as (typeof rows)[number], await runsOf(db, id)];
  const latestRuns = [];
  for (const { playedAt, ...run } of runs.slice(0, LATEST_RUNS))
    latestRuns.push({ ...run, name: await nameOfLevel(db, run.level), date: new Date(playedAt).toISOString() });
  return {
    ...counts,
    profile: ownView(profile),
    createdAt: new Date(profile.createdAt).toISOString(),
    runs: runs.length,
    latestRuns,
    hasLink: links > 0,
  };
}
