import { signal } from '@preact/signals';
import type { Chamber, Score } from '@throughline/campaign';
import { isStorageBlocked, requestPersistence, StoredItem } from '../../lib/storage.ts';
import { type Bests, mergeBests, PROGRESS_FORMAT } from './format.ts';

export const storedProgress = new StoredItem('throughline.progress', PROGRESS_FORMAT);

export const bests = signal<Bests>(new Map());

/** Why progress will last only as long as the page, or null if it is kept. */
export const whyUnsaved = signal<string | null>(null);

/** Loads the saved progress, and from then on follows what is solved in other tabs. */
export function persistProgress(): void {
  synchronise({ saves: false });
  storedProgress.onChange(() => synchronise({ saves: false }));
}

/** As much of a chamber as says where its bests are kept. */
type Layout = Pick<Chamber, 'id' | 'layout'>;

const keyOf = ({ id, layout = 1 }: Layout): string => (layout === 1 ? id : `${id}@${layout}`);

export function recordScore(chamber: Layout, score: Score): void {
  addBests(new Map([[keyOf(chamber), score]]));
}

/** The best on the chamber as it is now. Only this earns stars. */
export const bestOf = (chamber: Layout): Score | undefined => bests.value.get(keyOf(chamber));

/** The best on the latest of a reworked chamber's earlier layouts that was solved. */
export function earlierBestOf({ id, layout = 1 }: Layout): Score | undefined {
  if (layout === 1) return undefined;
  const earlier = { id, layout: layout - 1 };
  return bestOf(earlier) ?? earlierBestOf(earlier);
}

export const isSolved = (chamber: Layout): boolean => (bestOf(chamber) ?? earlierBestOf(chamber)) !== undefined;

export function addBests(others: Bests): void {
  bests.value = mergeBests(bests.peek(), others);
  synchronise({ saves: true });
  requestPersistence();
}

/** The chamber to continue from. With everything solved, that is the first. */
export function firstUnsolved<Entry extends Layout>(chambers: readonly Entry[]): Entry {
  return chambers.find((chamber) => !isSolved(chamber)) ?? (chambers[0] as Entry);
}

export const countSolved = (chambers: readonly Layout[]): number => chambers.filter(isSolved).length;

/** It reads before it writes, so that two tabs never undo each other's progress. */
function synchronise({ saves }: { saves: boolean }): void {
  bests.value = mergeBests(new Map(Object.entries(storedProgress.read().bests)), bests.peek());
  const isKept = saves ? storedProgress.write({ bests: Object.fromEntries(bests.peek()) }) : !isStorageBlocked();
  whyUnsaved.value = isKept
    ? null
    : 'This browser’s storage is blocked or full, so progress lasts only until a reload.';
}
