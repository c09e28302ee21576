import { useSignal } from '@preact/signals';
import { LONE_TICKS, type Route } from '@throughline/campaign/lone';
import type { Level } from '@throughline/sim';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from '../../../kit/dialog.tsx';
import kit from '../../../kit/kit.module.css';
import styles from './alone.module.css';
import type { SearchReport, SearchRequest } from './messages.ts';

const ENDINGS = {
  none: 'No way out was found for one robot. There may still be one that the search missed.',
  failed: 'The search stopped with an error. If the server has been updated or stopped, reload the page.',
};

interface Props {
  readonly level: Level;
  watch(route: Route): void;
  close(): void;
}

/** Sets the lone player on a level, in a worker, for as long as the dialog is open. */
export function AloneDialog({ level, watch, close }: Props): JSX.Element {
  const seed = useSignal(1);
  const progress = useSignal<number | keyof typeof ENDINGS>(0);
  useLayoutEffect(() => {
    if (level.isSandbox) return undefined;
    const worker = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
    progress.value = 0;
    worker.onerror = () => {
      progress.value = 'failed';
    };
    worker.onmessage = ({ data }: MessageEvent<SearchReport>) => {
      if ('ticks' in data) progress.value = data.ticks;
      else if (data.route) watch(data.route);
      else progress.value = 'none';
    };
    worker.postMessage({ file: level.file, budget: { seed: seed.value, ticks: LONE_TICKS } } satisfies SearchRequest);
    return () => worker.terminate();
  }, [seed.value]);

  const isSearching = !level.isSandbox && typeof progress.value === 'number';
  const words =
    typeof progress.value === 'number' ? 'Searching for a way out with one robot…' : ENDINGS[progress.value];
  return (
    <Dialog class={styles.search} title="Try alone" close={close}>
      <p role="status">{level.isSandbox ? 'This level has no exit to look for.' : words}</p>
      {isSearching && <progress aria-label="Search" max={LONE_TICKS} value={progress.value} />}
      <div class={styles.buttons}>
        <button type="button" class={isSearching ? undefined : kit.primary} onClick={close}>
          {isSearching ? 'Cancel' : 'Close'}
        </button>
        {progress.value === 'none' && (
          <button type="button" onClick={() => (seed.value += 1)}>
            Search again, differently
          </button>
        )}
      </div>
    </Dialog>
  );
}
