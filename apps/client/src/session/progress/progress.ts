import { signal } from '@preact/signals';
import type { Chamber, Playable, Score } from '@throughline/campaign';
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

export function recordScore({ id }: Chamber, score: Score): void {
  addBests(new Map([[id, score]]));
}

export function addBests(others: Bests): void {
  bests.value = mergeBests(bests.peek(), others);
  synchronise({ saves: true });
  requestPersistence();
}

/** The chamber to continue from. With everything solved, that is the first. */
export function firstUnsolved(chambers: readonly Chamber[]): Chamber {
  return chambers.find(({ id }) => !bests.value.has(id)) ?? (chambers[0] as Chamber);
}

export const countSolved = (playables: readonly Playable[]): number =>
  playables.filter(({ id }) => bests.value.has(id)).length;

/** It reads before it writes, so that two tabs never undo each other's progress. */
function synchronise({ saves }: { saves: boolean }): void {
  bests.value = mergeBests(new Map(Object.entries(storedProgress.read().bests)), bests.peek());
  const isKept = saves ? storedProgress.write({ bests: Object.fromEntries(bests.peek()) }) : !isStorageBlocked();
  whyUnsaved.value = isKept
    ? null
    : 'This browser’s storage is blocked or full, so progress lasts only until a reload.';
}
