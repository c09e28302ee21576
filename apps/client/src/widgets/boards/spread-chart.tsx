import type { BoardOrder, Standing } from '@throughline/netcode/community';
import { clamp, TICK_RATE } from '@throughline/sim';
import type { JSX } from 'preact';
import { formatClock } from '../../lib/time.ts';
import styles from './spread-chart.module.css';
import { writeCount, writeRank } from './words.ts';

/** With fewer bins than this, empty ones are added at each side, so that a first result is a bar and not a wall. */
const LEAST_BINS = 11;

interface Props {
  readonly by: BoardOrder;
  readonly standing: Standing;
  readonly teams: number;
}

/** A histogram of every team's best, with the player's own bar lit. */
export function SpreadChart({ by, standing: { rank, value, spread }, teams }: Props): JSX.Element {
  const { width } = spread;
  const own = clamp(Math.floor((value - spread.from) / width), 0, spread.counts.length - 1);
  const hasBeyond = (spread.counts.at(-1) ?? 0) > 0;
  const spare = Math.max(0, LEAST_BINS - spread.counts.length);
  const before = Math.min(Math.floor(spread.from / width), hasBeyond ? spare : Math.ceil(spare / 2));
  const counts = [...Array(before).fill(0), ...spread.counts, ...Array(hasBeyond ? 0 : spare - before).fill(0)];
  const [from, most] = [spread.from - before * width, Math.max(...counts)];
  const write = (amount: number): string => (by === 'time' ? formatClock((1000 * amount) / TICK_RATE) : String(amount));
  return (
    <figure class={styles.chart} data-by={by}>
      <figcaption>
        <b>{writeRank(rank)}</b> of {writeCount(teams)} <span>by {by}</span>
      </figcaption>
      <div class={styles.bars} aria-hidden="true">
        {counts.map((count: number, bin) => (
          <i
            key={bin}
            data-is-own={bin === own + before}
            style={{
              height: count === 0 ? undefined : `${12 + (88 * count) / most}%`,
              animationDelay: `${15 * bin}ms`,
            }}
          />
        ))}
      </div>
      <p class={styles.axis} aria-hidden="true">
        <span>{write(from)}</span>
        <span>{write(from + (counts.length - 1) * width) + (hasBeyond ? '+' : '')}</span>
      </p>
    </figure>
  );
}
