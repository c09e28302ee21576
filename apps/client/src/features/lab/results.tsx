import { FIGURES, type Figure, formatFigure } from '@throughline/fling';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import type { Row } from './model/comparison.ts';
import { formatBrief } from './model/round.ts';
import styles from './results.module.css';
import series from './series.module.css';

const NOTHING = '–';

/** Each figure's formula, in the symbols that are shown beside the inputs. */
const WORKING: Readonly<Record<Figure, string>> = {
  fallTime: 't solves (v₀ + V)t + ½gt² = h',
  entryVelocity: 'v = v₀ + gt',
  exitVelocity: 'u = (v + V) · τ · e / 100',
  entryEnergy: '½mv²',
  exitEnergy: '½m(u / τ)²',
  apex: '(u sin θ)² / 2gτ²',
  range: 'uT cos θ',
  flightTime: 'T solves uT sin θ − ½gτ²T² = −H',
};

/** The predicted exit speed. `withDrag` is the measured one, which is shown too when drag is on. */
export function Headline({
  speed,
  withDrag,
}: {
  speed: number | undefined;
  withDrag: number | undefined;
}): JSX.Element {
  return (
    <section class={classes(kit.card, styles.headline)}>
      <label for="headline">Exit velocity</label>
      {withDrag !== undefined && <span class={series.measured}>{formatBrief(withDrag, 4)} m/s with drag</span>}
      <output id="headline">
        {speed === undefined ? NOTHING : formatFigure(speed)} <small>m/s</small>
      </output>
    </section>
  );
}

interface Props {
  readonly rows: readonly Row[];
  readonly verdict: string;
  readonly isBusy: boolean;
}

export function Results({ rows, verdict, isBusy }: Props): JSX.Element {
  return (
    <section class={classes(kit.card, styles.results)}>
      <table aria-label="Results" aria-busy={isBusy}>
        <thead>
          <tr>
            <th scope="col">Figure</th>
            <th scope="col" class={styles.working}>
              Model
            </th>
            <th scope="col" class={series.predicted}>
              Predicted
            </th>
            <th scope="col" class={series.measured}>
              Measured
            </th>
            <th scope="col">Difference</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ figure, predicted, measured, difference, differs }) => (
            <tr key={figure}>
              <th scope="row">
                {FIGURES[figure].label} <small>({FIGURES[figure].unit})</small>
              </th>
              <td class={styles.working}>{WORKING[figure]}</td>
              <td>{predicted ?? NOTHING}</td>
              <td>{measured ?? NOTHING}</td>
              <td class={differs ? styles.differs : styles.agrees}>{difference ?? NOTHING}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class={styles.verdict} role="status">
        {verdict}
      </p>
    </section>
  );
}
