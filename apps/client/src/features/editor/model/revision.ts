import type { Plan } from '../../../session/levels/plan.ts';

/**
 * A plan, with keys that tell its level and its elements from all others through every edit. An id can't do that: it is
 * optional, can be changed, is used again once it is free, and recurs in other levels. Keys are never stored.
 */
export interface Revision {
  readonly plan: Plan;
  readonly levelKey: symbol;
  /** One for each element. */
  readonly keys: readonly symbol[];
}

export const firstRevision = (plan: Plan): Revision => revised({ plan, levelKey: Symbol(), keys: [] }, plan);

/** For an edit that leaves the elements in their order, and adds any new ones at the end. */
export const revised = ({ levelKey, keys }: Revision, plan: Plan): Revision => ({
  plan,
  levelKey,
  keys: plan.elements.map((_, index) => keys[index] ?? Symbol()),
});
