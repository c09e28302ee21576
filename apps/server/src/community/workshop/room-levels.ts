import { ApiError } from '@throughline/netcode/community';
import type { LevelFile } from '@throughline/sim';
import type { Logger } from 'pino';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Database } from '../../database/database.ts';
import { CommunityOff, DatabaseAway } from '../../database/errors.ts';
import { RATE_SECONDS } from '../../infra/limits.ts';
import type { WorkshopSource } from '../../levels/workshop-levels.ts';
import { findLevel, versionOf } from './levels.ts';

/**
 * Loading a level with more tiles or elements than this can hold up every room for up to 0.3 s, so a process loads only
 * so many of them in a minute, whoever asks.
 */
const LARGE = { tiles: 20_000, elements: 200, perMinute: 20 };

const BUSY = 'This server has opened many large levels just now; try again in a minute.';

const isLarge = ({ rows, elements }: LevelFile): boolean =>
  rows.length * (rows[0]?.length ?? 0) > LARGE.tiles || elements.length > LARGE.elements;

/** Lets rooms play the workshop's public levels. */
export function workshopSource(database: Database, log: Logger): WorkshopSource {
  const largeLoads = new RateLimiterMemory({ points: LARGE.perMinute, duration: RATE_SECONDS });
  return async ({ id, version }) => {
    try {
      const { level } = await database.use(async (db) => versionOf(db, await findLevel(db, id), version));
      if (isLarge(level)) await largeLoads.consume('all').catch(() => Promise.reject(new ApiError(429, BUSY)));
      return { file: level };
    } catch (err) {
      if (err instanceof ApiError || err instanceof DatabaseAway || err instanceof CommunityOff)
        return { refusal: err.message };
      log.error({ err }, 'Could not read a workshop level');
      return { refusal: 'The server could not read this level; its log has the details.' };
    }
  };
}
