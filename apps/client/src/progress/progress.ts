import { signal } from '@preact/signals';
import type { Chamber, Score } from '@throughline/campaign';
import { type Bests, mergeBests, readBests, writeBests } from './format.ts';

const KEY = 'throughline.progress';

export const bests = signal<Bests>(new Map());

/** Why progress will last only as long as the page, or null if it is kept. */
export const whyUnsaved = signal<string | null>(null);

/** Loads the saved progress, and from then on follows what is solved in other tabs. */
export function keepProgress(): void {
  synchronise({ saves: false });
  addEventListener('storage', ({ key }) => key === KEY && synchronise({ saves: false }));
}

export function recordScore({ id }: Chamber, score: Score): void {
  bests.value = mergeBests(bests.peek(), new Map([[id, score]]));
  synchronise({ saves: true });
}

/** Where to carry on. With everything solved, that is from the start. */
export function firstUnsolved(chambers: readonly Chamber[]): Chamber {
  return chambers.find(({ id }) => !bests.value.has(id)) ?? (chambers[0] as Chamber);
}

export const countSolved = (chambers: readonly Chamber[]): number =>
  chambers.filter(({ id }) => bests.value.has(id)).length;

/** It reads before it writes, so that two tabs never undo each other's progress. */
function synchronise({ saves }: { saves: boolean }): void {
  try {
    const stored = readBests(localStorage.getItem(KEY));
    if (stored === 'newer') {
      whyUnsaved.value = 'A newer version of the game has saved progress here, so this one saves none.';
      return;
    }
    bests.value = mergeBests(stored, bests.peek());
    if (saves) localStorage.setItem(KEY, writeBests(bests.peek()));
    whyUnsaved.value = null;
  } catch {
    whyUnsaved.value = 'This browser’s storage is blocked or full, so progress lasts only until a reload.';
  }
}
