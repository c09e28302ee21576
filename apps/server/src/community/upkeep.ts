import type { Logger } from 'pino';
import type { Database } from '../database/database.ts';
import { DatabaseAway } from '../database/errors.ts';
import { settleContests } from './contests/standings.ts';
import { forgetOldClosures } from './moderation/closed-rooms.ts';
import { deleteExpiredLinks } from './profile-data/links.ts';

/** Milliseconds between rounds: how long a room outlasts the host's command, and a contest waits for its results. */
const ROUND_MS = 1000;

/** Rounds between deletions of what has expired. */
const TIDY_ROUNDS = 600;

/** Does the work that falls due with time, and `also`. Resolves after the first round, to a function that stops it. */
export async function keepUp(database: Database, also: () => Promise<void>, log: Logger): Promise<() => void> {
  let [rounds, isStopped, lastFault] = [0, !database.isOn, ''];
  const report = (err: unknown): void => {
    if (err instanceof DatabaseAway || String(err) === lastFault) return;
    lastFault = String(err);
    log.error({ err }, 'A task of the database failed');
  };
  const round = async (): Promise<void> => {
    if (isStopped) return;
    await also().catch(report);
    const tasks = [settleContests, ...(++rounds % TIDY_ROUNDS === 0 ? [deleteExpiredLinks, forgetOldClosures] : [])];
    for (const task of tasks) await database.use(task).catch(report);
    setTimeout(round, ROUND_MS).unref();
  };
  await round();
  return () => {
    isStopped = true;
  };
}
