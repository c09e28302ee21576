import { useSignal } from '@preact/signals';
import { MECHANICS, WORKSHOP_LIMITS } from '@throughline/netcode/community';
import { Search, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { Choice, Choices } from '../../kit/fields.tsx';
import { Icon } from '../../kit/icon.tsx';
import styles from './browser.module.css';

const VIEWS = { new: 'New', popular: 'Popular', featured: 'Featured', packs: 'Packs', mine: 'Mine' } as const;

/** With none chosen, a level may be for any number. */
const PLAYERS = { 1: 'Solo', 2: 'Two', 3: 'Three', 4: 'Four' } as const;

/** What a visitor has asked to see. Each field is as it stands in the page's address. */
export interface Browsing {
  readonly view: keyof typeof VIEWS;
  readonly q: string;
  readonly players: string;
  readonly mechanics: string;
}

export const EVERYTHING: Browsing = { view: 'new', q: '', players: '', mechanics: '' };

/** Whatever is not valid is left out. */
export function browsingIn(query: URLSearchParams): Browsing {
  const among = (names: object, value: string): boolean => Object.hasOwn(names, value);
  const [view, q, players, mechanics] = ['view', 'q', 'players', 'mechanics'].map((name) => query.get(name) ?? '') as [
    string,
    string,
    string,
    string,
  ];
  return {
    view: among(VIEWS, view) ? (view as Browsing['view']) : EVERYTHING.view,
    q: q.slice(0, WORKSHOP_LIMITS.searchLength),
    players: among(PLAYERS, players) ? players : '',
    mechanics: mechanics
      .split(',')
      .filter((name) => among(MECHANICS, name))
      .join(),
  };
}

export function Filters({ browsing, set }: { browsing: Browsing; set(browsing: Browsing): void }): JSX.Element {
  const { view, q, players, mechanics } = browsing;
  const chosen = mechanics.split(',').filter(Boolean);
  const count = chosen.length + (players === '' ? 0 : 1);
  const isOpen = useSignal(count > 0);
  // Only levels are searched, so narrowing another view turns to them.
  const narrow = (change: Partial<Browsing>): void =>
    set({ ...browsing, ...change, view: view === 'packs' || view === 'mine' ? 'new' : view });
  return (
    <search class={styles.filters}>
      <Choice
        label="Show"
        names={VIEWS}
        value={view}
        set={(next) =>
          set(next === 'packs' || next === 'mine' ? { ...EVERYTHING, view: next } : { ...browsing, view: next })
        }
      />
      <label class={styles.search}>
        <Icon icon={Search} />
        <input
          type="text"
          inputMode="search"
          enterkeyhint="search"
          dir="auto"
          aria-label="Search"
          placeholder="Search levels and makers"
          maxLength={WORKSHOP_LIMITS.searchLength}
          value={q}
          onInput={({ currentTarget }) => narrow({ q: currentTarget.value })}
        />
      </label>
      <button
        type="button"
        class={styles.toggle}
        aria-expanded={isOpen.value}
        onClick={() => {
          isOpen.value = !isOpen.value;
        }}
      >
        <Icon icon={SlidersHorizontal} /> Filters {count > 0 && <b>{count}</b>}
      </button>
      {isOpen.value && (
        <div class={styles.more}>
          <span>Players</span>
          <Choice<string>
            label="Players"
            names={PLAYERS}
            value={players}
            set={(next) => narrow({ players: next === players ? '' : next })}
          />
          <span>Has</span>
          <Choices
            label="Mechanics"
            names={MECHANICS}
            chosen={chosen}
            set={(next) => narrow({ mechanics: next.join() })}
          />
        </div>
      )}
    </search>
  );
}
