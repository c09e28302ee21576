import { useSignal } from '@preact/signals';
import { CHAMBERS, isChamber, type Playable } from '@throughline/campaign';
import { parseWorkshopLevelId } from '@throughline/netcode';
import { Trophy } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Dialog } from '../../kit/dialog.tsx';
import { Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { OnDemand } from '../../kit/on-demand.tsx';
import { hasCommunity } from '../../session/community/is-on.ts';
import { countSolved, whyUnsaved } from '../../session/progress/progress.ts';
import type { Router } from '../../session/router.ts';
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
  /** Whether it leads on to the workshop's levels, where the server has one. */
  readonly hasWorkshop: boolean;
  readonly router: Router;
  /** What to say at the foot, in place of the key to the stars. */
  readonly children?: ComponentChildren;
  pick(picked: Playable): void;
  close(): void;
}

const workshop = new OnDemand(() => import('../workshop/workshop-picker.tsx'));
const boards = new OnDemand(() => import('../boards/board-dialog.tsx'));

/** Every chamber, a place at a time, and then the sandboxes. Only that page's thumbnails are drawn. */
export function Picker({
  playable,
  current,
  tag,
  hasWorkshop,
  router,
  children,
  pick,
  close,
}: Props): JSX.Element | null {
  const [pages, chosen, cards] = [pagesOf(playable), useSignal<string | null>(null), useRef<HTMLDivElement>(null)];
  const isInWorkshop = useSignal(hasWorkshop && parseWorkshopLevelId(current.id) !== null);
  const showsBoards = useSignal(false);
  const showWorkshop = (isShown: boolean) => (): void => {
    isInWorkshop.value = isShown;
  };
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
  const ranked = [current, ...page.playables].filter(isChamber).find((one) => page.playables.includes(one));
  const showBoards = (isShown: boolean) => (): void => {
    showsBoards.value = isShown;
  };
  if (isInWorkshop.value) {
    return workshop.show(showWorkshop(false), ({ WorkshopPicker }) => (
      <WorkshopPicker {...{ current, children, pick, close }} back={showWorkshop(false)} />
    ));
  }
  const dialog = (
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
        {ranked && hasCommunity() && (
          <button type="button" class={styles.boards} aria-label="Leaderboard" onClick={showBoards(true)}>
            <Icon icon={Trophy} /> <span>Leaderboard</span>
          </button>
        )}
        {hasWorkshop && hasCommunity() && (
          <button
            type="button"
            class={styles.workshop}
            title="Levels and packs that players have made"
            onClick={showWorkshop(true)}
          >
            Workshop
          </button>
        )}
        <button type="button" onClick={close}>
          Back
        </button>
      </footer>
    </Dialog>
  );
  return (
    <>
      {dialog}
      {showsBoards.value &&
        ranked &&
        boards.show(showBoards(false), ({ ChamberBoards }) => (
          <ChamberBoards first={ranked} router={router} close={showBoards(false)} />
        ))}
    </>
  );
}
