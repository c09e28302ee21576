import { FIGURES, type Fling, formatFigure } from '@throughline/fling';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import styles from './chart.module.css';
import { formatBrief } from './model/round.ts';
import type { Trial } from './model/trial.ts';

const PAIRS = [
  { name: 'Velocity', figures: ['entryVelocity', 'exitVelocity'] },
  { name: 'Kinetic energy', figures: ['entryEnergy', 'exitEnergy'] },
] as const;

/** In the chart's own units, which are about a pixel each. */
const [WIDTH, PAIR_HEIGHT, BAR] = [260, 62, { left: 38, longest: 140, top: 19, pitch: 19, height: 13 }];

interface Props {
  readonly figures: Fling | null;
  readonly measured: Trial['measured'] | undefined;
}

/** Entry against exit. Each pair has its own scale, which shows energy going with the square of the efficiency. */
export function Bars({ figures, measured }: Props): JSX.Element {
  return (
    <section class={classes(kit.card, styles.chart)}>
      <h2>Entry against exit</h2>
      <svg viewBox={`0 0 ${WIDTH} ${2 * PAIR_HEIGHT - 8}`} role="img" aria-label={describe(figures)}>
        {PAIRS.map(({ name, figures: pair }, place) => {
          // An entry that overtakes a rising cube has a negative entry velocity.
          const values = pair.flatMap((figure) => [figures?.[figure] ?? 0, measured?.[figure] ?? 0]);
          const most = Math.max(...values.map(Math.abs));
          const lengthOf = (value: number): number => (most === 0 ? 0 : (Math.abs(value) / most) * BAR.longest);
          const [entry = 0, exit = 0] = pair.map((figure) => figures?.[figure]);
          return (
            <g key={name} transform={`translate(0 ${place * PAIR_HEIGHT})`}>
              <text y={12} class={styles.strong}>
                {name}
              </text>
              <text x={WIDTH} y={12} text-anchor="end">
                {entry > 0 && `exit is ${formatBrief((100 * exit) / entry, 4)} % of entry`}
              </text>
              {pair.map((figure, end) => {
                const [value, got] = [figures?.[figure], measured?.[figure]];
                return (
                  <g key={figure} transform={`translate(${BAR.left} ${BAR.top + end * BAR.pitch})`}>
                    <text x={-BAR.left} y={11}>
                      {end === 0 ? 'Entry' : 'Exit'}
                    </text>
                    <rect class={styles.trough} width={BAR.longest} height={BAR.height} rx={3} />
                    <rect class={styles.bar} width={lengthOf(value ?? 0)} height={BAR.height} rx={3} />
                    {got !== undefined && <circle class={styles.spot} cx={lengthOf(got)} cy={BAR.height / 2} r={4.5} />}
                    <text x={WIDTH - BAR.left} y={11} text-anchor="end" class={styles.strong}>
                      {value !== undefined && `${formatFigure(value)} ${FIGURES[figure].unit}`}
                    </text>
                  </g>
                );
              })}
            </g>
          );
        })}
      </svg>
    </section>
  );
}

function describe(figures: Fling | null): string {
  if (figures === null) return 'Entry against exit: nothing to chart';
  const parts = PAIRS.flatMap((pair) => pair.figures).map(
    (figure) => `${FIGURES[figure].label} ${formatFigure(figures[figure])} ${FIGURES[figure].unit}`,
  );
  return `Entry against exit: ${parts.join(', ')}`;
}
