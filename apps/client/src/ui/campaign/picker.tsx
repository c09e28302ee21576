import './campaign.css';
import './picker.css';
import { useSignal } from '@preact/signals';
import { CHAMBERS, CHAPTERS, type Chamber, type Chapter } from '@throughline/campaign';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { bests, countSolved, whyUnsaved } from '../../progress/progress.ts';
import { Dialog } from '../dialog.tsx';
import { ChamberCard } from './chamber-card.tsx';

interface Props {
  /** The rest are left out. */
  readonly playable: readonly Chamber[];
  /** The chamber that it opens at, and a word for why. */
  readonly current: Chamber;
  readonly mark: string;
  /** What to say at the foot, in place of the key to the stars. */
  readonly children?: ComponentChildren;
  pick(chamber: Chamber): void;
  close(): void;
}

/** Every chamber, a chapter at a time. Only that chapter's thumbnails and pars are worked out. */
export function Picker({ playable, current, mark, children, pick, close }: Props): JSX.Element {
  const chapters = CHAPTERS.filter(({ chambers }) => chambers.some((chamber) => playable.includes(chamber)));
  const shown = useSignal(chapters.find(({ chambers }) => chambers.includes(current)) as Chapter);
  const [tabs, cards] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const shownTab = (): HTMLElement | null | undefined => tabs.current?.querySelector('[aria-selected=true]');

  const tabFor = (chapter: Chapter): JSX.Element => (
    <button
      key={chapter.id}
      type="button"
      role="tab"
      aria-selected={chapter === shown.value}
      tabIndex={chapter === shown.value ? 0 : -1}
      onFocus={({ relatedTarget }) => {
        // A step out of the cards lands on whichever tab is level with them, and must not turn the page.
        if (!tabs.current?.contains(relatedTarget as Node | null)) shownTab()?.focus();
        else shown.value = chapter;
      }}
      onClick={({ currentTarget, detail }) => {
        shown.value = chapter;
        // A key or a gamepad makes a click with a count of none.
        (detail === 0 ? cards.current?.querySelector('button') : currentTarget)?.focus();
      }}
    >
      <b>{CHAPTERS.indexOf(chapter) + 1}</b>
      <span>{chapter.title}</span>
      <span
        class="pips"
        role="img"
        aria-label={`${countSolved(chapter.chambers)} of ${chapter.chambers.length} solved`}
      >
        {chapter.chambers.map(({ id }) => (
          <i key={id} data-is-solved={bests.value.has(id)} />
        ))}
      </span>
    </button>
  );

  const { title, chambers } = shown.value;
  return (
    <Dialog kind="picker" title="Chambers" close={close}>
      <p class="tally">
        <progress value={countSolved(CHAMBERS)} max={CHAMBERS.length} />
        {countSolved(CHAMBERS)} of {CHAMBERS.length} solved
      </p>
      <div ref={tabs} role="tablist" aria-label="Chapters">
        {chapters.map(tabFor)}
      </div>
      <div key={title} ref={cards} role="tabpanel" aria-label={title}>
        {chambers.map((chamber) => (
          <ChamberCard key={chamber.id} chamber={chamber} mark={chamber === current ? mark : null} pick={pick} />
        ))}
      </div>
      <footer>
        {children ?? (
          <p class={whyUnsaved.value ? 'warning' : undefined}>
            {whyUnsaved.value ?? 'Match par for a star. Par is what the game’s own solution takes.'}
          </p>
        )}
        <button type="button" onClick={close}>
          Back
        </button>
      </footer>
    </Dialog>
  );
}
