import { useSignal } from '@preact/signals';
import { CHAMBERS, CHAPTERS, type Chapter, isChamber, type Playable } from '@throughline/campaign';
import { isCustomLevel } from '@throughline/netcode';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Dialog } from '../../kit/dialog.tsx';
import kit from '../../kit/kit.module.css';
import { bests, countSolved, whyUnsaved } from '../../session/progress/progress.ts';
import { ChamberCard, SandboxCard } from './chamber-card.tsx';
import styles from './picker.module.css';

interface Props {
  /** The rest are left out. */
  readonly playable: readonly Playable[];
  /** The chamber that it opens at, and a word for why. */
  readonly current: Playable;
  readonly mark: string;
  /** What to say at the foot, in place of the key to the stars. */
  readonly children?: ComponentChildren;
  pick(picked: Playable): void;
  close(): void;
}

/** The pages after the chapters, for levels that have no par. */
const SHELVES = {
  sandboxes: {
    title: 'Sandbox',
    note: 'Free play',
    footer: 'Spawn, drag, paint and tune. For company, create a room and pick one there.',
  },
  custom: { title: 'Custom', note: 'On this server', footer: 'These come from this room and from its server’s host.' },
} as const;

type Shelf = keyof typeof SHELVES;
type Page = Chapter | Shelf;

const shelfOf = ({ id }: Playable): Shelf => (isCustomLevel(id) ? 'custom' : 'sandboxes');

/** Every chamber, a chapter at a time, and then the sandboxes. Only that chapter's thumbnails and pars are worked out. */
export function Picker({ playable, current, mark, children, pick, close }: Props): JSX.Element {
  const chapters = CHAPTERS.filter(({ chambers }) => chambers.some((chamber) => playable.includes(chamber)));
  const shelved = playable.filter((one) => !isChamber(one));
  const shown = useSignal<Page>(
    chapters.find(({ chambers }) => chambers.some((one) => one === current)) ?? shelfOf(current),
  );
  const [tabs, cards] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const shownTab = (): HTMLElement | null | undefined => tabs.current?.querySelector('[aria-selected=true]');

  const tabFor = (page: Page): JSX.Element => (
    <button
      key={titleOf(page)}
      type="button"
      role="tab"
      aria-selected={page === shown.value}
      tabIndex={page === shown.value ? 0 : -1}
      onFocus={({ relatedTarget }) => {
        // A step out of the cards lands on whichever tab is level with them, and must not turn the page.
        if (!tabs.current?.contains(relatedTarget as Node | null)) shownTab()?.focus();
        else shown.value = page;
      }}
      onClick={({ currentTarget, detail }) => {
        shown.value = page;
        // A key or a gamepad makes a click with a count of none.
        (detail === 0 ? cards.current?.querySelector('button') : currentTarget)?.focus();
      }}
    >
      <b aria-hidden={typeof page === 'string'}>{typeof page === 'string' ? '+' : CHAPTERS.indexOf(page) + 1}</b>
      <span>{titleOf(page)}</span>
      {typeof page === 'string' ? <small>{SHELVES[page].note}</small> : <Pips chapter={page} />}
    </button>
  );

  const [page, title] = [shown.value, titleOf(shown.value)];
  const markOf = (one: Playable): string | null => (one === current ? mark : null);
  return (
    <Dialog kind="picker" class={styles.picker} title="Chambers" close={close}>
      <p class={styles.tally}>
        <progress value={countSolved(CHAMBERS)} max={CHAMBERS.length} />
        {countSolved(CHAMBERS)} of {CHAMBERS.length} solved
      </p>
      <div ref={tabs} role="tablist" aria-label="Chapters">
        {chapters.map(tabFor)}
        {[...new Set(shelved.map(shelfOf))].map(tabFor)}
      </div>
      <div key={title} ref={cards} role="tabpanel" aria-label={title}>
        {typeof page === 'string'
          ? shelved
              .filter((one) => shelfOf(one) === page)
              .map((sandbox) => <SandboxCard key={sandbox.id} sandbox={sandbox} mark={markOf(sandbox)} pick={pick} />)
          : page.chambers.map((chamber) => (
              <ChamberCard key={chamber.id} chamber={chamber} mark={markOf(chamber)} pick={pick} />
            ))}
      </div>
      <footer>
        {children ?? (
          <p class={whyUnsaved.value ? kit.warning : undefined}>
            {whyUnsaved.value ??
              (typeof page === 'string'
                ? SHELVES[page].footer
                : 'Each chamber has two stars: match par in time, and in portals.')}
          </p>
        )}
        <button type="button" onClick={close}>
          Back
        </button>
      </footer>
    </Dialog>
  );
}

const titleOf = (page: Page): string => (typeof page === 'string' ? SHELVES[page] : page).title;

function Pips({ chapter: { chambers } }: { chapter: Chapter }): JSX.Element {
  return (
    <span class={styles.pips} role="img" aria-label={`${countSolved(chambers)} of ${chambers.length} solved`}>
      {chambers.map(({ id }) => (
        <i key={id} data-is-solved={bests.value.has(id)} />
      ))}
    </span>
  );
}
