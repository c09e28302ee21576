import { type Chamber, labelOf, type Playable, parOf } from '@throughline/campaign';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { bestOf, earlierBestOf } from '../../session/progress/progress.ts';
import styles from './chamber-card.module.css';
import { figureOf, MEASURES, meetsPar } from './measures.ts';
import { Star } from './star.tsx';
import { Thumbnail } from './thumbnail.tsx';

interface Props {
  readonly chamber: Chamber;
  /** A tag such as "Next". Only one card has it, and that card starts with the focus. */
  readonly tag: string | null;
  pick(chamber: Chamber): void;
}

export function ChamberCard({ chamber, tag, pick }: Props): JSX.Element {
  const [best, par] = [bestOf(chamber), parOf(chamber)];
  const shown = best ?? earlierBestOf(chamber);
  return (
    <button type="button" class={styles.chamberCard} autofocus={tag !== null} onClick={() => pick(chamber)}>
      <Thumbnail class={styles.thumbnail} chamber={chamber} />
      <span class={styles.name}>
        <b>{labelOf(chamber)}</b> <span>{chamber.level.file.name}</span>
        {tag && <small>{tag}</small>}
        {shown && <i role="img" aria-label="Solved" />}
      </span>
      <span class={styles.measures}>
        {MEASURES.map((measure) => (
          <span key={measure.key} class={styles.measure}>
            <Star isEarned={meetsPar(measure, best, par)} />
            <span>
              {measure.name} {shown && <b>{figureOf(measure, shown)}</b>}
            </span>{' '}
            <small>{`par ${figureOf(measure, par)}`}</small>
          </span>
        ))}
      </span>
      {shown !== best && <small class={styles.earlier}>Best from an earlier layout</small>}
    </button>
  );
}

interface SandboxProps extends Pick<Props, 'tag'> {
  readonly sandbox: Playable;
  pick(sandbox: Playable): void;
}

export function SandboxCard({ sandbox, tag, pick }: SandboxProps): JSX.Element {
  const { name, goal } = sandbox.level.file;
  return (
    <button type="button" class={styles.chamberCard} autofocus={tag !== null} onClick={() => pick(sandbox)}>
      <Thumbnail class={styles.thumbnail} chamber={sandbox} />
      <span class={styles.name}>
        <span>{name}</span>
        {tag && <small>{tag}</small>}
      </span>
      <span class={classes(styles.measures, styles.goal)}>{goal}</span>
    </button>
  );
}
