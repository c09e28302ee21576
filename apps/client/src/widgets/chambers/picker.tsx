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
  /** The levels to offer. */
  readonly playable: readonly Playable[];
  /** The level that the picker opens at, and the tag on its card. */
  readonly current: Playable;
  readonly tag: string;
  /** What to say at the foot, in place of the key to the stars. */
  readonly children?: ComponentChildren;
  pick(picked: Playable): void;
  close(): void;
}

/** The pages after the chapters, for levels that have no par. */
const EXTRA_PAGES = {
  sandboxes: {
    title: 'Sandbox',
    note: 'Free play',
    footer: 'Spawn, drag, paint and tune. For company, create a room and pick one there.',
  },
  custom: { title: 'Custom', note: 'On this server', footer: 'These come from this room and from its server’s host.' },
} as const;

type ExtraPage = keyof typeof EXTRA_PAGES;
type Page = Chapter | ExtraPage;

const extraPageOf = ({ id }: Playable): ExtraPage => (isCustomLevel(id) ? 'custom' : 'sandboxes');

/** Every chamber, a chapter at a time, and then the sandboxes. Only that chapter's thumbnails and pars are worked out. */
export function Picker({ playable, current, tag, children, pick, close }: Props): JSX.Element {
  const chapters = CHAPTERS.filter(({ chambers }) => chambers.some((chamber) => playable.includes(chamber)));
  const extras = playable.filter((one) => !isChamber(one));
  const shown = useSignal<Page>(
    chapters.find(({ chambers }) => chambers.some((one) => one === current)) ?? extraPageOf(current),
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
        // Moving the focus out of the cards lands on the nearest tab, which must not change the page.
        if (!tabs.current?.contains(relatedTarget as Node | null)) shownTab()?.focus();
        else shown.value = page;
      }}
      onClick={({ currentTarget, detail }) => {
        shown.value = page;
        // A click from a key or a gamepad has a `detail` of 0.
        (detail === 0 ? cards.current?.querySelector('button') : currentTarget)?.focus();
      }}
    >
      <b aria-hidden={typeof page === 'string'}>{typeof page === 'string' ? '+' : CHAPTERS.indexOf(page) + 1}</b>
      <span>{titleOf(page)}</span>
      {typeof page === 'string' ? <small>{EXTRA_PAGES[page].note}</small> : <Pips chapter={page} />}
    </button>
  );

  const [page, title] = [shown.value, titleOf(shown.value)];
  const tagOf = (one: Playable): string | null => (one === current ? tag : null);
  return (
    <Dialog kind="picker" class={styles.picker} title="Chambers" close={close}>
      <p class={styles.tally}>
        <progress value={countSolved(CHAMBERS)} max={CHAMBERS.length} />
        {countSolved(CHAMBERS)} of {CHAMBERS.length} solved
      </p>
      <div ref={tabs} role="tablist" aria-label="Chapters">
        {chapters.map(tabFor)}
        {[...new Set(extras.map(extraPageOf))].map(tabFor)}
      </div>
      <div key={title} ref={cards} role="tabpanel" aria-label={title}>
        {typeof page === 'string'
          ? extras
              .filter((one) => extraPageOf(one) === page)
              .map((sandbox) => <SandboxCard key={sandbox.id} sandbox={sandbox} tag={tagOf(sandbox)} pick={pick} />)
          : page.chambers.map((chamber) => (
              <ChamberCard key={chamber.id} chamber={chamber} tag={tagOf(chamber)} pick={pick} />
            ))}
      </div>
      <footer>
        {children ?? (
          <p class={whyUnsaved.value ? kit.warning : undefined}>
            {whyUnsaved.value ??
              (typeof page === 'string'
                ? EXTRA_PAGES[page].footer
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

const titleOf = (page: Page): string => (typeof page === 'string' ? EXTRA_PAGES[page] : page).title;

function Pips({ chapter: { chambers } }: { chapter: Chapter }): JSX.Element {
  return (
    <span class={styles.pips} role="img" aria-label={`${countSolved(chambers)} of ${chambers.length} solved`}>
      {chambers.map(({ id }) => (
        <i key={id} data-is-solved={bests.value.has(id)} />
      ))}
    </span>
  );
}
