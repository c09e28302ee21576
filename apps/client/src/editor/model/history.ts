import { writeLevel } from '@throughline/sim';
import { checkPlan, type Plan } from './plan.ts';

type Stack = { readonly top: Plan; readonly under: Stack } | null;

/** Every plan so far. They share all that an edit left alone, so there is no limit to their number. */
export interface History {
  readonly past: Stack;
  readonly plan: Plan;
  readonly future: Stack;
}

export const historyOf = (plan: Plan): History => ({ past: null, plan, future: null });

/** An edit that changes nothing takes no step. Throws a `FileError` if it leaves a field or a size out of range. */
export function record(history: History, plan: Plan): History {
  checkPlan(plan);
  if (writeLevel(plan) === writeLevel(history.plan)) return history;
  return { past: { top: history.plan, under: history.past }, plan, future: null };
}

export function undo(history: History): History {
  const { past, plan, future } = history;
  return past ? { past: past.under, plan: past.top, future: { top: plan, under: future } } : history;
}

export function redo(history: History): History {
  const { past, plan, future } = history;
  return future ? { past: { top: plan, under: past }, plan: future.top, future: future.under } : history;
}
