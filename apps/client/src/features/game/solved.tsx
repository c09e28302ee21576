import type { Score } from '@throughline/campaign';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { figureOf, MEASURES, meetsPar } from '../../widgets/chambers/measures.ts';
import { Star } from '../../widgets/chambers/star.tsx';
import { KeyHint } from '../../widgets/hud/key-hint.tsx';
import styles from './solved.module.css';

interface Props {
  readonly score: Score;
  readonly par: Score | undefined;
  /** More buttons. */
  readonly children?: ComponentChildren;
  again(): void;
}

/** The result of a level outside the campaign. Play goes on behind it. */
export function Solved({ score, par, children, again }: Props): JSX.Element {
  return (
    <section class={classes(kit.card, styles.solved)} role="status" aria-label="Result">
      <h2>Solved</h2>
      {MEASURES.map((measure) => (
        <p key={measure.key}>
          {measure.name}{' '}
          <b>
            {figureOf(measure, score)} {par && <Star isEarned={meetsPar(measure, score, par)} />}
          </b>
          {par && ` Par ${figureOf(measure, par)}`}
        </p>
      ))}
      <button type="button" onClick={again}>
        Play again <KeyHint action="restart" />
      </button>
      {children}
    </section>
  );
}
