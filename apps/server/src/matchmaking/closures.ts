// The host closes a room by a row in the database, which is all that the command line and every process share.

import { matchMaker } from '@colyseus/core';
import type { Logger } from 'pino';
import { closedCodes, noteRoomEnded } from '../community/moderation/closed-rooms.ts';
import type { Database } from '../database/database.ts';
import { GameRoom } from '../room/game-room.ts';
import type { ClosedRooms } from '../saved/closed-rooms.ts';
import type { Adoption } from './adoption.ts';

/** Ends this process's rooms that have been closed, and brings back those that have been reopened. */
export async function enforceClosures(
  database: Database,
  closedRooms: ClosedRooms,
  adoption: Adoption,
  log: Logger,
): Promise<void> {
  // Listed first, so that a room that another process closes meanwhile can't be taken for a reopened one.
  const setAside = await closedRooms.paths();
  closedRooms.codes = await database.use(closedCodes);
  for (const code of closedRooms.codes) {
    const room = matchMaker.getLocalRoomById(code);
    if (!(room instanceof GameRoom)) continue;
    log.info({ room: code }, 'The host closed a room');
    void room.closeByAdmin();
    await database.use((db) => noteRoomEnded(db, code));
  }
  await adoption.reopen(setAside);
}
