import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import kit from '../../../kit/kit.module.css';
import type { OnlineSeat } from '../../../session/online/online-seat.ts';
import styles from './network-meter.module.css';

/** Milliseconds between readings: quick enough to follow, and slow enough to read. */
const REFRESH_MS = 300;

/** The round trip, in milliseconds, under which each bar is lit: any answer, across an ocean, and within a continent. */
const BARS = [Infinity, 200, 100] as const;

const figure = (value: number | null, digits: number, unit: string): string =>
  value === null ? '–' : `${value.toFixed(digits)} ${unit}`;

/** The round trip, as bars and a number. Pressing it shows the other network statistics. */
export function NetworkMeter({ game }: { game: OnlineSeat }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [stats, setStats] = useState(() => game.stats(performance.now()));
  useEffect(() => {
    const timer = setInterval(() => setStats(game.stats(performance.now())), REFRESH_MS);
    return () => clearInterval(timer);
  }, [game]);

  // The last reading would go on looking healthy for a while after the connection has gone.
  const roundTripMs = game.status === 'open' ? stats.roundTripMs : null;
  const roundTrip = figure(roundTripMs, 0, 'ms');
  const bars = BARS.filter((limit) => (roundTripMs ?? Infinity) < limit).length;
  const rows = {
    'Round trip': roundTrip,
    'Queue depth': figure(stats.queueTicks, 1, 'ticks'),
    Corrections: stats.corrections,
    Repairs: stats.resyncs,
    Down: figure(stats.downKbps, 1, 'kbit/s'),
    Up: figure(stats.upKbps, 1, 'kbit/s'),
  };
  return (
    <div class={styles.meter}>
      <button type="button" aria-label={`Ping: ${roundTrip}`} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span class={styles.bars} data-lit={bars}>
          {BARS.map((limit, bar) => (
            <i key={limit} data-is-lit={bar < bars} />
          ))}
        </span>
        <span class={styles.figure}>{roundTrip}</span>
      </button>
      {isOpen && (
        <section class={kit.card} data-network-stats aria-label="Connection">
          <dl>
            {Object.entries(rows).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </div>
  );
}
