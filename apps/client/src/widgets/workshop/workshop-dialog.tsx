import { useSignal } from '@preact/signals';
import type { LevelSummary, Pack } from '@throughline/netcode/community';
import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from '../../kit/dialog.tsx';
import styles from './browser.module.css';
import { Browser } from './browser.tsx';
import { Cards, LevelCard, PackProgress } from './cards.tsx';
import { EVERYTHING } from './filters.tsx';

interface Props {
  readonly title: string;
  /** What to say at the foot. */
  readonly children?: ComponentChildren;
  /** The button at the foot. */
  readonly exit: { readonly label: string; act(): void };
  tagOf(level: LevelSummary): string | undefined;
  /** `pack` is the one that it was chosen from. */
  choose(level: LevelSummary, pack: Pack | null): void;
  close(): void;
}

/** Chooses among the workshop's levels, without leaving the screen. */
export function WorkshopDialog({ title, children, exit, tagOf, choose, close }: Props): JSX.Element {
  const [browsing, opened] = [useSignal(EVERYTHING), useSignal<Pack | null>(null)];
  const pack = opened.value;
  const open = (next: Pack | null) => (): void => {
    opened.value = next;
  };
  return (
    <Dialog kind="workshop" class={styles.picker} title={title} close={close}>
      {pack ? (
        <>
          <header>
            <h3 dir="auto">{pack.name}</h3>
            <PackProgress pack={pack} />
          </header>
          <div class={styles.results}>
            <Cards label="Levels">
              {pack.levels.map((level, index) => (
                <LevelCard
                  key={level.id}
                  level={level}
                  number={index + 1}
                  tag={tagOf(level)}
                  target={() => choose(level, pack)}
                />
              ))}
            </Cards>
          </div>
        </>
      ) : (
        <Browser
          browsing={browsing.value}
          set={(next) => {
            browsing.value = next;
          }}
          levelTarget={(level) => () => choose(level, null)}
          packTarget={open}
          tagOf={tagOf}
        />
      )}
      <footer>
        {children}
        <button type="button" onClick={pack ? open(null) : exit.act}>
          {pack ? 'All levels' : exit.label}
        </button>
      </footer>
    </Dialog>
  );
}
