import { writeLevel } from '@throughline/sim';
import { checkDoc, type LevelDoc } from '../../../session/levels/level-doc.ts';
import { firstRevision, type Revision } from './revision.ts';
import { withRidersSeated } from './riders.ts';

type Stack = { readonly top: Revision; readonly under: Stack } | null;

/** The undo history. Revisions share whatever an edit left unchanged, so their number needs no limit. */
export interface History {
  readonly past: Stack;
  readonly present: Revision;
  readonly future: Stack;
}

export const historyOf = (doc: LevelDoc): History => ({ past: null, present: firstRevision(doc), future: null });

/** An edit that changes nothing takes no step. Throws a `FileError` if it leaves a field or a size out of range. */
export function record(history: History, edited: Revision): History {
  const next = { ...edited, doc: withRidersSeated(history.present.doc, edited.doc) };
  checkDoc(next.doc);
  if (writeLevel(next.doc) === writeLevel(history.present.doc)) return history;
  return { past: { top: history.present, under: history.past }, present: next, future: null };
}

export function undo(history: History): History {
  const { past, present, future } = history;
  return past ? { past: past.under, present: past.top, future: { top: present, under: future } } : history;
}

export function redo(history: History): History {
  const { past, present, future } = history;
  return future ? { past: { top: present, under: past }, present: future.top, future: future.under } : history;
}
