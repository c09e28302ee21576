import { CHAMBERS, CHAPTERS, type Chamber, chamberAfter, EPILOGUE, FINALE, type Playable } from '@throughline/campaign';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../../kit/classes.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import kit from '../../../kit/kit.module.css';
import { bestOf, earlierBestOf } from '../../../session/progress/progress.ts';
import { writeTime } from '../../../widgets/chambers/measures.ts';
import { Thumbnail } from '../../../widgets/chambers/thumbnail.tsx';
import styles from './ending.module.css';
import { Fern } from './fern.tsx';

/** The last chamber of each chapter of the story. */
const FINALES = CHAPTERS.filter(({ isAfterEnding }) => !isAfterEnding).flatMap(({ chambers }) => chambers.at(-1) ?? []);

interface Props {
  readonly children: ComponentChildren;
  readonly playing: Playable;
  choose(chamber: Chamber): void;
  showChambers(): void;
  leave(): void;
  close(): void;
}

export function Ending({ children, playing, choose, showChambers, leave, close }: Props): JSX.Element {
  const next = playing === FINALE ? chamberAfter(FINALE) : undefined;
  const scores = CHAMBERS.flatMap((chamber) => bestOf(chamber) ?? earlierBestOf(chamber) ?? []);
  const total = (key: 'ticks' | 'portals'): number => scores.reduce((sum, score) => sum + score[key], 0);
  const left = CHAMBERS.length - scores.length;
  const totals = {
    'Chambers solved': `${scores.length} of ${CHAMBERS.length}`,
    'Best times, in all': writeTime(total('ticks')),
    'Fewest portals, in all': total('portals'),
  };
  return (
    <Dialog class={styles.ending} title="Through." close={close}>
      <p class={styles.story}>{EPILOGUE}</p>
      <div class={styles.carousel}>
        <div class={styles.window}>
          <div class={styles.strip}>
            {[0, 1, 2].flatMap((lap) =>
              FINALES.map((chamber) => <Thumbnail key={lap + chamber.id} chamber={chamber} />),
            )}
          </div>
        </div>
      </div>{' '}
      <dl>
        {Object.entries(totals).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p>
        Thank you for playing.{' '}
        {left === 0
          ? 'There is always par to beat.'
          : `${left} ${left === 1 ? 'chamber is' : 'chambers are'} still unsolved.`}
      </p>
      <div class={classes(kit.row, styles.actions)}>
        {next && (
          <button type="button" class={classes(kit.primary, kit.large)} onClick={() => choose(next)}>
            Something harder
          </button>
        )}
        <button type="button" class={classes(!next && kit.primary, kit.large)} onClick={showChambers}>
          Chambers
        </button>
        <button type="button" class={kit.large} onClick={leave}>
          Home
        </button>
      </div>
      {children}
      <Fern class={styles.fern} />
      <Fern class={classes(styles.fern, styles.right)} />
    </Dialog>
  );
}
