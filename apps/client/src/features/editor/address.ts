// Which level the editor's address names, so that a reload comes back to it.

import { CHAMBERS, SANDBOXES } from '@throughline/campaign';
import { newPlan } from '../../session/levels/plan.ts';
import type { Workbench } from './workbench.ts';

/** What `from` is for a level that starts as the empty room. Otherwise it is the id of a chamber or sandbox. */
export const BLANK = 'new';

/** A level that has not been edited is on no shelf, so it goes by what it started from. */
export function addressOf({ id, saving, origin }: Workbench, isTest = false): string {
  const from = origin.value ?? (isTest && BLANK);
  const level = saving.value === 'untouched' ? from && `from=${from}` : `level=${id.value}`;
  const query = [level, isTest && 'test'].filter(Boolean).join('&');
  return query ? `/editor?${query}` : '/editor';
}

/** False if there is nothing of that name to start from. */
export function startFrom(bench: Workbench, origin: string): boolean {
  const plan = origin === BLANK ? newPlan() : [...CHAMBERS, ...SANDBOXES].find(({ id }) => id === origin)?.level.file;
  if (plan) bench.start(plan, origin);
  return plan !== undefined;
}

/**
 * Opens the level that a query names. With none, it carries on with the level that is open, or else with the one that was
 * saved last. If what is named is not there, it starts a new level, says so, and returns false.
 */
export function takeUp(bench: Workbench, query: URLSearchParams, hasOpened: boolean): boolean {
  const [id, from] = [query.get('level'), query.get('from')];
  if (id === null && from === null) {
    const latest = hasOpened ? undefined : bench.levelStore.list().find(({ plan }) => plan);
    if (latest) bench.resume(latest.id);
    return true;
  }
  const isOpen = hasOpened && bench.saving.value === 'untouched' && from === (bench.origin.value ?? BLANK);
  if (id === null ? isOpen || startFrom(bench, from as string) : id === bench.id.value || bench.resume(id)) return true;
  startFrom(bench, BLANK);
  bench.news.value =
    'This browser has no such level that it can read, so here is a new one. To pass a level on, use Share.';
  return false;
}
