import type { Score } from '@throughline/campaign';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { MEASURES } from '../../widgets/chambers/measures.ts';
import { KeyHint } from '../../widgets/hud/key-hint.tsx';
import styles from './solved.module.css';

/** The result of a level outside the campaign, which has no par and no next level. Play goes on behind it. */
export function Solved({ score, again }: { score: Score; again(): void }): JSX.Element {
  return (
    <section class={classes(kit.card, styles.solved)} role="status" aria-label="Result">
      <h2>Solved</h2>
      {MEASURES.map(({ key, name, write }) => (
        <p key={key}>
          {name} <b>{write(score[key])}</b>
        </p>
      ))}
      <button type="button" onClick={again}>
        Play again <KeyHint action="restart" />
      </button>
    </section>
  );
}
