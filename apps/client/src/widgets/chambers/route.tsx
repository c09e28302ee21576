import type { Playable } from '@throughline/campaign';
import { MapPin } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../kit/icon.tsx';
import { countSolved, isSolved } from '../../session/progress/progress.ts';
import { Glimpse } from './landscape.tsx';
import { type Page, sampleOf } from './pages.ts';
import styles from './route.module.css';

interface Props {
  readonly pages: readonly Page[];
  readonly shown: Page;
  /** The level that the player has reached. */
  readonly current: Playable;
  show(page: Page): void;
  /** Moves the focus into the page that is shown. */
  enter(): void;
}

/** The picker's tabs, as a journey: a portal onto each place, and a path that fills in as chambers are solved. */
export function Route({ pages, shown, current, show, enter }: Props): JSX.Element {
  const tabs = useRef<HTMLDivElement>(null);
  const stopFor = (page: Page): JSX.Element => {
    const { title, number, playables } = page;
    const solved = countSolved(playables);
    return (
      <button
        key={title}
        type="button"
        role="tab"
        aria-selected={page === shown}
        tabIndex={page === shown ? 0 : -1}
        style={{ '--solved': number === null ? 0 : solved / playables.length }}
        onFocus={({ relatedTarget }) => {
          // Moving the focus out of the cards lands on the nearest tab, which must not change the page.
          if (tabs.current?.contains(relatedTarget as Node | null)) show(page);
          else tabs.current?.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
        }}
        onClick={({ currentTarget, detail }) => {
          show(page);
          // A click from a key or a gamepad has a `detail` of 0.
          if (detail === 0) enter();
          else currentTarget.focus();
        }}
      >
        <span class={styles.portal}>
          <Glimpse class={styles.glimpse} playable={sampleOf(page)} />
          {playables.includes(current) && <Icon icon={MapPin} />}
          <b aria-hidden={number === null}>{number ?? '+'}</b>
        </span>
        <span class={styles.title}>{title}</span>
        {number !== null && (
          <span class={styles.pips} role="img" aria-label={`${solved} of ${playables.length} solved`}>
            {playables.map((chamber) => (
              <i key={chamber.id} data-is-solved={isSolved(chamber)} />
            ))}
          </span>
        )}
      </button>
    );
  };
  return (
    <div
      ref={tabs}
      class={styles.route}
      style={{ '--stops': pages.length, '--half': Math.ceil(pages.length / 2) }}
      role="tablist"
      aria-label="Chapters"
    >
      {pages.map(stopFor)}
    </div>
  );
}
