import type { ContestSummary } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import styles from './contests.module.css';
import { partsOf } from './times.ts';

interface Props {
  readonly contest: ContestSummary;
  /** The server's clock when it answered. This device's own may be wrong. */
  readonly now: string;
  /** Called each second from when the time is up, until the contest's status has changed. */
  onDue(): void;
}

/** The time until a contest opens or closes. */
export function Countdown({ contest: { status, opensAt, closesAt }, now, onDue }: Props): JSX.Element | null {
  const skewMs = useMemo(() => Date.parse(now) - Date.now(), [now]);
  const [beats, setBeats] = useState(0);
  const leftMs = Date.parse(status === 'upcoming' ? opensAt : closesAt) - Date.now() - skewMs;
  const isRunning = status === 'upcoming' || status === 'open';
  useEffect(() => {
    if (!isRunning) return undefined;
    if (leftMs <= 0) onDue();
    const timer = setTimeout(() => setBeats(beats + 1), leftMs > 0 ? leftMs % 1000 || 1000 : 1000);
    return () => clearTimeout(timer);
  }, [beats, isRunning]);
  if (!isRunning) return null;
  const label = status === 'upcoming' ? 'Opens in' : 'Closes in';
  return (
    <span class={styles.countdown} role="timer" aria-label={label} data-status={status}>
      <small>{label}</small>{' '}
      {partsOf(leftMs).map(([count, unit]) => (
        <span key={unit}>
          <b>{String(count).padStart(2, '0')}</b> {count === 1 ? unit : `${unit}s`}{' '}
        </span>
      ))}
    </span>
  );
}
