import { useSignal } from '@preact/signals';
import { CHAMBERS, isChamber, type Playable } from '@throughline/campaign';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Dialog } from '../../kit/dialog.tsx';
import kit from '../../kit/kit.module.css';
import { countSolved, whyUnsaved } from '../../session/progress/progress.ts';
import { ChamberCard, SandboxCard } from './chamber-card.tsx';
import { Landscape } from './landscape.tsx';
import { type Page, pagesOf, sampleOf } from './pages.ts';
import styles from './picker.module.css';
import { Route } from './route.tsx';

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

/** Every chamber, a place at a time, and then the sandboxes. Only that page's thumbnails are drawn. */
export function Picker({ playable, current, tag, children, pick, close }: Props): JSX.Element {
  const [pages, chosen, cards] = [pagesOf(playable), useSignal<string | null>(null), useRef<HTMLDivElement>(null)];
  const page = (pages.find(({ title }) => title === chosen.value) ??
    pages.find(({ playables }) => playables.includes(current)) ??
    pages.at(-1)) as Page;
  const cardFor = (one: Playable): JSX.Element => {
    const shared = { tag: one === current ? tag : null, pick };
    return isChamber(one) ? (
      <ChamberCard key={one.id} chamber={one} {...shared} />
    ) : (
      <SandboxCard key={one.id} sandbox={one} {...shared} />
    );
  };
  return (
    <Dialog kind="picker" class={styles.picker} title="Chambers" close={close}>
      <Landscape class={styles.landscape} playable={sampleOf(page)} />
      <p class={styles.tally}>
        <progress value={countSolved(CHAMBERS)} max={CHAMBERS.length} />
        {countSolved(CHAMBERS)} of {CHAMBERS.length} solved
      </p>
      <Route
        pages={pages}
        shown={page}
        current={current}
        show={({ title }) => {
          chosen.value = title;
        }}
        enter={() => cards.current?.querySelector('button')?.focus()}
      />
      <h3>
        {page.title} <small>{page.place}</small>
      </h3>
      <div key={page.title} ref={cards} role="tabpanel" aria-label={page.title}>
        {page.playables.map(cardFor)}
      </div>
      <footer>
        {children ?? <p class={whyUnsaved.value ? kit.warning : undefined}>{whyUnsaved.value ?? page.footer}</p>}
        <button type="button" onClick={close}>
          Back
        </button>
      </footer>
    </Dialog>
  );
}
