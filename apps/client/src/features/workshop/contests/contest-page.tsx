import { CONTEST_API, CONTEST_LIMITS, type ContestDetails } from '@throughline/netcode/community';
import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { classes } from '../../../kit/classes.ts';
import { Icon } from '../../../kit/icon.tsx';
import kit from '../../../kit/kit.module.css';
import { useApi } from '../../../session/community/use-api.ts';
import { usePolling } from '../../../session/community/use-polling.ts';
import type { Router } from '../../../session/router.ts';
import { contestPath, factsOf, winnersText } from '../../../widgets/contests/contest-card.tsx';
import { Countdown } from '../../../widgets/contests/countdown.tsx';
import { writeMoment, writeUtc } from '../../../widgets/contests/times.ts';
import { Absence } from '../../../widgets/workshop/absence.tsx';
import { Frame, WORKSHOP_PLACE } from '../../../widgets/workshop/frame.tsx';
import { counted } from '../../../widgets/workshop/words.ts';
import { leadBackTo } from '../back.ts';
import { ShareLink } from '../share-link.tsx';
import styles from './contest.module.css';
import { Courses } from './courses.tsx';
import { Entries } from './entries.tsx';
import { OwnEntry } from './own-entry.tsx';

/** Milliseconds between looks at an open contest's standings. */
const POLL_MS = 20_000;

/** Rows of the standings. Whoever is below them still sees their own. */
const TOP = 10;

export function ContestPage({ router, id }: { router: Router; id: string }): JSX.Element {
  const { data: contest, error, reload } = useApi(CONTEST_API.read, { id });
  usePolling(reload, contest?.status === 'open' ? POLL_MS : null);
  useEffect(() => contest && leadBackTo({ to: contestPath(id), label: contest.name }), [contest?.name]);
  return (
    <Frame
      router={router}
      title={contest?.name ?? 'Contest'}
      byline={contest && factsOf(contest)}
      back={{ to: '/workshop', label: 'Workshop' }}
      place={WORKSHOP_PLACE}
      actions={contest && <ShareLink path={contestPath(id)} />}
    >
      <Absence error={error} isLoading={!contest} />
      {contest && (
        <div class={styles.columns}>
          <div class={styles.side}>
            <section class={kit.card} aria-label="About this contest">
              <Countdown contest={contest} now={contest.now} onDue={reload} />
              {contest.status === 'closed' && contest.winners.length > 0 && (
                <p class={styles.won}>
                  <Icon icon={Trophy} /> <span>Won by {winnersText(contest)}</span>
                </p>
              )}
              {contest.brief && (
                <p class={styles.brief} dir="auto">
                  {contest.brief}
                </p>
              )}
              <dl class={styles.times}>
                <Moment label={contest.status === 'upcoming' ? 'Opens' : 'Opened'} iso={contest.opensAt} />
                <Moment label={contest.status === 'closed' ? 'Closed' : 'Closes'} iso={contest.closesAt} />
              </dl>
              <p class={kit.footnote}>{rulesOf(contest)}</p>
              {contest.kind === 'build' && contest.status === 'open' && <OwnEntry {...{ router, contest, reload }} />}
            </section>
            <Standings contest={contest} />
          </div>
          <div class={styles.main}>
            {contest.kind === 'build' ? (
              <Entries {...{ router, contest, reload }} />
            ) : (
              <Courses {...{ router, contest }} />
            )}
            <Absence
              error={undefined}
              isLoading={false}
              isEmpty={contest.entries.length + contest.courses.length === 0}
            >
              {contest.status === 'upcoming'
                ? `The brief${contest.kind === 'race' ? ' and the levels are' : ' is'} shown when it opens.`
                : contest.kind === 'race'
                  ? 'Its levels have been taken down.'
                  : contest.status === 'open'
                    ? 'No entries yet. Yours could be the first.'
                    : 'It has no entries.'}
            </Absence>
          </div>
        </div>
      )}
    </Frame>
  );
}

function rulesOf({ kind, status, by }: ContestDetails): string {
  const { votesPerProfile, firstPoints } = CONTEST_LIMITS;
  if (status === 'closed') return 'These results are final.';
  if (kind === 'build')
    return `Enter one level of your own. Play the others, and vote for up to ${votesPerProfile}. The most votes win.`;
  const best = by === 'time' ? 'The fastest' : 'The fewest portals';
  return `Post ranked runs while it is open. ${best} on a level earns ${firstPoints} points, the next ${firstPoints - 1}, and so on.`;
}

function Moment({ label, iso }: { label: string; iso: string }): JSX.Element {
  return (
    <>
      <dt>{label}</dt>
      <dd>
        <time dateTime={iso} title={writeUtc(iso)}>
          {writeMoment(iso)}
        </time>
      </dd>
    </>
  );
}

function Standings({ contest: { entries, leaders, status } }: { contest: ContestDetails }): JSX.Element | null {
  const rows = [
    ...entries
      .filter(({ votes }) => votes > 0)
      .map(({ rank, isOwn, level, votes }) => ({
        rank,
        isOwn,
        name: level.name,
        by: level.author,
        score: counted(votes, 'vote'),
      })),
    ...leaders.map(({ points, ...leader }) => ({ ...leader, by: '', score: counted(points, 'point') })),
  ].filter(({ isOwn }, index) => index < TOP || isOwn);
  if (rows.length === 0) return null;
  const title = status === 'closed' ? 'Results' : 'Standings';
  return (
    <section class={classes(kit.card, styles.standings)}>
      <h2>{title}</h2>
      <ol aria-label={title}>
        {rows.map(({ rank, isOwn, name, by, score }, index) => (
          <li key={index} data-is-own={isOwn}>
            <b data-rank={rank}>{rank}</b>{' '}
            <span>
              <bdi>{name}</bdi> {by && <small dir="auto">{by}</small>}
            </span>{' '}
            {score}
          </li>
        ))}
      </ol>
    </section>
  );
}
