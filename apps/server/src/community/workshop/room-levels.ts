import { ApiError } from '@throughline/netcode/community';
import type { Logger } from 'pino';
import type { Database } from '../../database/database.ts';
import { CommunityOff, DatabaseAway } from '../../database/errors.ts';
import type { WorkshopSource } from '../../levels/workshop-levels.ts';
import { findLevel, versionOf } from './levels.ts';

/** Lets rooms play the workshop's public levels. */
export function workshopSource(database: Database, log: Logger): WorkshopSource {
  return async ({ id, version }) => {
    try {
      const { level } = await database.use(async (db) => versionOf(db, await findLevel(db, id), version));
      return { file: level };
    } catch (err) {
      if (err instanceof ApiError || err instanceof DatabaseAway || err instanceof CommunityOff)
        return { refusal: err.message };
      log.error({ err }, 'Could not read a workshop level');
      return { refusal: 'The server could not read this level; its log has the details.' };
    }
  };
}
