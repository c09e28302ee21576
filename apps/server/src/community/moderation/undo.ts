import { ApiError, type LogEntry } from '@throughline/netcode/community';
import type { Db } from '../../database/tables.ts';
import { revertContest } from '../contests/setting.ts';
import { applyChange } from './changes.ts';
import { type Actor, entryOf } from './log.ts';

/** Takes back an entry of the log, with an entry of its own. */
export async function undo(db: Db, actor: Actor, number: number): Promise<LogEntry | null> {
  const row = await db.selectFrom('adminLog').selectAll().where('seq', '=', number).executeTakeFirst();
  if (!row) throw new ApiError(404, `The log has no entry ${number}.`);
  const [{ action, target, isOn }, { canUndo, alsoChanged }] = [row, await entryOf(db, row)];
  if (!canUndo) throw new ApiError(409, `Entry ${number} can’t be undone: its subject has changed since, or gone.`);
  const note = `Undoes entry ${number}`;
  if (action === 'editContest' || action === 'recountContest') return revertContest(db, actor, row, note);
  if (action === 'createContest')
    return applyChange(db, actor, { action: 'cancelContest', target, isOn: true, note, takeDown: false });
  return applyChange(db, actor, { action, target, isOn: !isOn, note, takeDown: alsoChanged > 0 });
}
