// Deleting a level or a profile. Its runs would go with its row, but each costs the boards' triggers some work, and
// thousands in one statement would outlast a query's time limit. So they go first, in batches. If that is interrupted, the
// level stays unpublished, and deleting again finishes the job.

import type { Db } from '../database/tables.ts';
import { deleteRunsOf, deleteRunsOn } from './boards/runs.ts';

export async function deleteLevel(db: Db, id: string): Promise<void> {
  await db.updateTable('levels').set({ isUnpublished: 1 }).where('id', '=', id).execute();
  await deleteRunsOn(db, id);
  await db.deleteFrom('levels').where('id', '=', id).execute();
}

export async function deleteProfile(db: Db, id: string): Promise<void> {
  const levels = await db.selectFrom('levels').select('id').where('ownerId', '=', id).execute();
  for (const level of levels) await deleteLevel(db, level.id);
  await deleteRunsOf(db, id);
  await db.deleteFrom('profiles').where('id', '=', id).execute();
}
