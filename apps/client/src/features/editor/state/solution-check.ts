import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Score } from '@throughline/campaign';
import { type Level, playedTextOf } from '@throughline/sim';
import { scoreOfSolution } from '../model/solution.ts';

/** Milliseconds without an edit before the solution is played again. */
const QUIET_MS = 300;

/** What comes of a level's solution. It is `none` too while the level can't be played. */
type Verdict = Score | 'none' | 'checking' | 'broken';

/** Plays the solution again whenever the way that the level plays changes, for as long as anything shows the verdict. */
export function verdictOn(level: ReadonlySignal<Level | null>): ReadonlySignal<Verdict> {
  const solution = computed(() => level.value?.file.solution);
  const played = computed(
    () => level.value && solution.value && JSON.stringify([playedTextOf(level.value.file), solution.value]),
  );
  const check = (): (() => void) | undefined => {
    verdict.value = played.value ? 'checking' : 'none';
    const [now, recorded, stale] = [level.peek(), solution.peek(), new AbortController()];
    if (!now || !recorded) return undefined;
    const timer = setTimeout(async () => {
      const score = await scoreOfSolution(now, recorded, stale.signal);
      if (!stale.signal.aborted) verdict.value = score ?? 'broken';
    }, QUIET_MS);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  };
  let stop: (() => void) | undefined;
  const verdict = signal<Verdict>('none', {
    watched() {
      stop = effect(check);
    },
    unwatched: () => stop?.(),
  });
  return verdict;
}
