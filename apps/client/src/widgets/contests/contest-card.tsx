import type { ContestSummary } from '@throughline/netcode/community';
import { Hammer, Timer, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { Icon } from '../../kit/icon.tsx';
import { Link } from '../../kit/link.tsx';
import type { Router } from '../../session/router.ts';
import { writeNames } from '../boards/words.ts';
import { counted } from '../workshop/words.ts';
import styles from './contests.module.css';
import { Countdown } from './countdown.tsx';
import { writeMoment } from './times.ts';

/** Of winners who tied. */
const NAMES_SHOWN = 3;

const STATUS_WORDS = { upcoming: 'Coming up', open: 'Open', closed: 'Closed', cancelled: 'Cancelled' } as const;

export const contestPath = (id: string): string => `/contest/${id}`;

/** Such as "Map contest · Open · 12 entries". */
export function factsOf({ kind, by, status, levelCount }: ContestSummary): string {
  const entries = levelCount === 1 ? '1 entry' : `${levelCount} entries`;
  const facts =
    kind === 'race'
      ? [by === 'time' ? 'Race' : 'Race for fewest portals', STATUS_WORDS[status], counted(levelCount, 'level')]
      : ['Map contest', STATUS_WORDS[status], ...(status === 'upcoming' ? [] : [entries])];
  return facts.join(' · ');
}

export function winnersText({ winners }: ContestSummary): string {
  const others = winners.length - NAMES_SHOWN;
  return writeNames([...winners.slice(0, NAMES_SHOWN), ...(others > 0 ? [counted(others, 'other')] : [])]);
}

interface Props {
  readonly router: Router;
  readonly contest: ContestSummary;
  /** The server's clock when it answered. */
  readonly now: string;
  reload(): void;
}

export function ContestCard({ router, contest, now, reload }: Props): JSX.Element {
  const { id, name, brief, kind, status, winners, opensAt, closesAt } = contest;
  const when = status === 'upcoming' ? `Opens ${writeMoment(opensAt)}` : `Closed ${writeMoment(closesAt)}`;
  return (
    <Link class={styles.card} router={router} to={contestPath(id)}>
      <span class={styles.emblem} data-status={status}>
        <Icon icon={status === 'closed' ? Trophy : kind === 'race' ? Timer : Hammer} />
      </span>
      <span class={styles.about}>
        <small>{factsOf(contest)}</small> <bdi>{name}</bdi>{' '}
        <span dir="auto">{status === 'upcoming' || status === 'closed' ? when : brief}</span>
      </span>{' '}
      <Countdown contest={contest} now={now} onDue={reload} />
      {status === 'closed' && winners.length > 0 && (
        <span class={styles.winners}>
          <small>Won by</small> <b>{winnersText(contest)}</b>
        </span>
      )}
    </Link>
  );
}
