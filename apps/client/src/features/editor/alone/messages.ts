import type { Route, SearchBudget } from '@throughline/campaign/lone';
import type { LevelFile } from '@throughline/sim';

/** What the page sends the worker, once. */
export interface SearchRequest {
  readonly file: LevelFile;
  readonly budget: SearchBudget;
}

/** The worker sends the ticks that it has spent, from time to time, and at last its result. */
export type SearchReport = { readonly ticks: number } | { readonly route: Route | null };
