import type { BoardRun } from '@throughline/netcode/community';
import { Ghost, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { Icon } from '../../kit/icon.tsx';
import { Link } from '../../kit/link.tsx';
import { replayPath } from '../../session/recording/paths.ts';
import type { Router } from '../../session/router.ts';
import { ReportButton } from '../reports/report-button.tsx';
import styles from './run-row.module.css';
import { writeCount, writeNames, writeRunTime } from './words.ts';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

interface Props {
  readonly run: BoardRun;
  /** The figure that the list is in order of. */
  readonly by: 'time' | 'portals' | 'archive';
  readonly router: Router;
}

/** One run in a list. The row opens its replay, and its ghost starts a race. */
export function RunRow({ run, by, router }: Props): JSX.Element {
  const { rank, names, ticks, portals, replay, date, isOwn } = run;
  // From a room, a link opens a tab of its own, so that the player keeps their seat.
  const link = { router, isNewTab: router.roomCode !== null };
  return (
    <li class={styles.row} data-is-own={isOwn} data-by={by}>
      <Link class={styles.watch} to={replayPath(replay)} {...link}>
        <b class={styles.rank} data-rank={rank}>
          {rank === null ? '–' : writeCount(rank)}
        </b>{' '}
        <span class={styles.team}>
          <span>{writeNames(names)}</span> <time dateTime={date}>{DAY.format(new Date(date))}</time>
        </span>{' '}
        <span class={styles.time}>{writeRunTime(ticks)}</span>{' '}
        <span class={styles.portals}>
          {portals} <small>{portals === 1 ? 'portal' : 'portals'}</small>
        </span>
        <Icon class={styles.play} icon={Play} />
      </Link>
      <Link
        class={styles.race}
        aria-label={`Race ${names.join(', ')}`}
        to={replayPath(replay, { play: 'race' })}
        {...link}
      >
        <Icon icon={Ghost} />
        <span>Race</span>
      </Link>
      <ReportButton
        class={styles.report}
        kind="run"
        id={replay}
        title={`${writeRunTime(ticks)} by ${writeNames(names)}`}
      />
    </li>
  );
}
