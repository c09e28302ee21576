import { writeLevel } from '@throughline/sim';
import { checkPlan, type Plan } from '../../../session/levels/plan.ts';
import { firstRevision, type Revision } from './revision.ts';

type Stack = { readonly top: Revision; readonly under: Stack } | null;

/** Every revision so far. They share all that an edit left alone, so there is no limit to their number. */
export interface History {
  readonly past: Stack;
  readonly present: Revision;
  readonly future: Stack;
}

export const historyOf = (plan: Plan): History => ({ past: null, present: firstRevision(plan), future: null });

/** An edit that changes nothing takes no step. Throws a `FileError` if it leaves a field or a size out of range. */
export function record(history: History, next: Revision): History {
  checkPlan(next.plan);
  if (writeLevel(next.plan) === writeLevel(history.present.plan)) return history;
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
