import { type LevelSummary, PACK_API, type Pack, WORKSHOP_API } from '@throughline/netcode/community';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useApi } from '../../session/community/use-api.ts';
import { Absence } from './absence.tsx';
import styles from './browser.module.css';
import { Cards, LevelCard, PackCard, type Target } from './cards.tsx';
import { type Browsing, EVERYTHING, Filters } from './filters.tsx';
import { usePages } from './use-pages.ts';

interface Targets {
  levelTarget(level: LevelSummary): Target;
  packTarget(pack: Pack): Target;
  /** A word for a level's card, such as "Here". */
  tagOf?(level: LevelSummary): string | undefined;
}

interface Props extends Targets {
  readonly browsing: Browsing;
  /** Goes above the packs, and above the visitor's own things. */
  readonly packActions?: ComponentChildren;
  set(browsing: Browsing): void;
}

/** Milliseconds after a key at which a search is sent. */
const TYPING_MS = 200;

/** The workshop's levels and packs, with a search and filters. The page and the picker both show it. */
export function Browser({ browsing, set, packActions, ...targets }: Props): JSX.Element {
  const { view } = browsing;
  return (
    <>
      <Filters browsing={browsing} set={set} />
      <div class={styles.results}>
        {(view === 'packs' || view === 'mine') && packActions}
        {view === 'packs' ? (
          <Packs {...targets} />
        ) : view === 'mine' ? (
          <Own {...targets} />
        ) : (
          <Levels sort={view} {...{ browsing, set }} {...targets} />
        )}
      </div>
    </>
  );
}

function LevelCards({ levels, levelTarget, tagOf }: Targets & { levels: readonly LevelSummary[] }): JSX.Element {
  return (
    <Cards label="Levels">
      {levels.map((level) => (
        <LevelCard key={level.id} level={level} target={levelTarget(level)} tag={tagOf?.(level)} />
      ))}
    </Cards>
  );
}

function PackCards({ packs, packTarget }: Targets & { packs: readonly Pack[] }): JSX.Element | null {
  if (packs.length === 0) return null;
  return (
    <Cards label="Packs" isWide>
      {packs.map((pack) => (
        <PackCard key={pack.id} pack={pack} target={packTarget(pack)} />
      ))}
    </Cards>
  );
}

function More({ more }: { more: (() => void) | undefined }): JSX.Element | null {
  if (!more) return null;
  return (
    <button type="button" class={styles.showMore} onClick={more}>
      Show more
    </button>
  );
}

function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

function Levels({
  sort,
  browsing,
  set,
  ...targets
}: Targets & Pick<Props, 'browsing' | 'set'> & { sort: 'new' | 'popular' | 'featured' }): JSX.Element {
  const [q, { players, mechanics }] = [useSettled(browsing.q.trim()), browsing];
  const input = { sort, q, players: Number(players) || undefined, mechanics };
  const { items, isLoading, error, more } = usePages(WORKSHOP_API.list, input, ({ levels, next }) => ({
    items: levels,
    next,
  }));
  const isNarrowed = q + players + mechanics !== '';
  const firstPack = useApi(PACK_API.list, { limit: 1 }).data?.packs ?? [];
  return (
    <>
      {!isNarrowed && sort === 'new' && <PackCards packs={firstPack} {...targets} />}
      {items && <LevelCards levels={items} {...targets} />}
      <Absence error={error} isLoading={isLoading && !items?.length} isEmpty={items?.length === 0}>
        {isNarrowed
          ? 'No level matches.'
          : sort === 'featured'
            ? 'The host has featured nothing yet.'
            : 'Nothing is published yet.'}
        {isNarrowed && (
          <button type="button" onClick={() => set({ ...EVERYTHING, view: sort })}>
            Show all
          </button>
        )}
      </Absence>
      <More more={more} />
    </>
  );
}

function Packs(targets: Targets): JSX.Element {
  const { items, error, more } = usePages(PACK_API.list, {}, ({ packs, next }) => ({ items: packs, next }));
  return (
    <>
      <PackCards packs={items ?? []} {...targets} />
      <Absence error={error} isLoading={!items} isEmpty={items?.length === 0 && !more}>
        There are no packs yet.
      </Absence>
      <More more={more} />
    </>
  );
}

function Own(targets: Targets): JSX.Element {
  const { data, error } = useApi(WORKSHOP_API.own, {});
  return (
    <>
      <PackCards packs={data?.packs ?? []} {...targets} />
      {data && <LevelCards levels={data.levels} {...targets} />}
      <Absence error={error} isLoading={!data} isEmpty={data?.levels.length === 0}>
        You have published no level yet. Build one in the editor, solve it, and press Publish.
      </Absence>
    </>
  );
}
