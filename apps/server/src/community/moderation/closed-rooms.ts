import type { Db } from '../../database/tables.ts';

/** Milliseconds for which a code stays closed: far longer than a saved room is kept. */
const CLOSED_MS = 30 * 86_400_000;

/** Returns whether that changed anything. */
export async function setRoomClosed(db: Db, code: string, isClosed: boolean): Promise<boolean> {
  const changed = isClosed
    ? db
        .insertInto('closedRooms')
        .values({ code, closedAt: Date.now() })
        .onConflict((conflict) => conflict.doNothing())
        .returning('code')
    : db.deleteFrom('closedRooms').where('code', '=', code).returning('code');
  return (await changed.execute()).length > 0;
}

export async function closedCodes(db: Db): Promise<Set<string>> {
  return new Set((await db.selectFrom('closedRooms').select('code').execute()).map(({ code }) => code));
}

export async function noteRoomEnded(db: Db, code: string): Promise<void> {
  await db.updateTable('closedRooms').set({ wasRunning: 1 }).where('code', '=', code).execute();
}

/** Whether a process has found a closed room running, and ended it. */
export async function hasRoomEnded(db: Db, code: string): Promise<boolean> {
  const row = await db.selectFrom('closedRooms').select('wasRunning').where('code', '=', code).executeTakeFirst();
  return row?.wasRunning === 1;
}

export async function forgetOldClosures(db: Db): Promise<void> {
  await db
    .deleteFrom('closedRooms')
    .where('closedAt', '<', Date.now() - CLOSED_MS)
    .execute();
}
