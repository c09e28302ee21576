import { formatFigure } from '@throughline/fling';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { type FormBinding, NumberField } from './field.tsx';
import styles from './form.module.css';
import { CAPTIONS } from './model/form.ts';
import type { Prediction } from './model/prediction.ts';
import { formatBrief } from './model/round.ts';

/** Enough digits of a height for its goal to come back right in all the six that are shown. */
const USED_DIGITS = 9;

export function Inverse({ binding, heights }: { binding: FormBinding; heights: Prediction['heights'] }): JSX.Element {
  return (
    <section class={classes(kit.card, styles.inverse)} aria-labelledby="inverse-title">
      <h2 id="inverse-title">What height does it take?</h2>
      {(['exitSpeed', 'gap'] as const).map((goal) => {
        const [height, name] = [heights[goal], `height for the ${CAPTIONS[goal].label.toLowerCase()}`];
        return (
          <div key={goal}>
            <NumberField binding={binding} field={goal} />
            {height !== null && (
              <p class={classes(kit.row, styles.answer)}>
                <span>
                  Drop from <output aria-label={`The ${name}`}>{height === 0 ? 0 : formatFigure(height)} m</output>
                  {binding.form.hasDrag && ', ignoring drag'}
                  {height === 0 && ': v₀ is enough'}
                </span>
                <button
                  type="button"
                  aria-label={`Use the ${name}`}
                  onClick={() => binding.change({ height: formatBrief(height, USED_DIGITS) })}
                >
                  Use
                </button>
              </p>
            )}
          </div>
        );
      })}
    </section>
  );
}
