import { CONTEST_API, CONTEST_LIMITS, type ContestDetails, type ContestEntry } from '@throughline/netcode/community';
import { Play, Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Alert } from '../../../kit/alert.tsx';
import { Icon } from '../../../kit/icon.tsx';
import { callApi } from '../../../session/community/api.ts';
import { useAction } from '../../../session/community/use-action.ts';
import type { Router } from '../../../session/router.ts';
import { levelPath, playPath } from '../../../session/workshop/paths.ts';
import { writeRank } from '../../../widgets/boards/words.ts';
import { Cards, LevelCard } from '../../../widgets/workshop/cards.tsx';
import { counted } from '../../../widgets/workshop/words.ts';
import styles from './contest.module.css';

interface Props {
  readonly router: Router;
  readonly contest: ContestDetails;
  reload(): void;
}

/** While it is open, each visit has an order of its own, so that a late entry is seen as often as the leader. */
function useOrder({ entries, status }: ContestDetails): ContestEntry[] {
  const places = useRef(new Map<string, number>()).current;
  if (status !== 'open') return entries;
  for (const { level } of entries) places.set(level.id, places.get(level.id) ?? Math.random());
  return entries.toSorted((a, b) => (places.get(a.level.id) ?? 0) - (places.get(b.level.id) ?? 0));
}

export function Entries({ router, contest, reload }: Props): JSX.Element | null {
  const [entries, isOpen] = [useOrder(contest), contest.status === 'open'];
  const votesLeft = CONTEST_LIMITS.votesPerProfile - entries.filter(({ hasVote }) => hasVote).length;
  if (entries.length === 0) return null;
  return (
    <>
      {isOpen && (
        <p class={styles.votesLeft} role="status">
          <Icon icon={Star} /> You have {counted(Math.max(0, votesLeft), 'vote')} left
        </p>
      )}
      <Cards label="Entries">
        {entries.map((entry) => {
          const { level, rank, votes, isOwn } = entry;
          const place = votes === 0 ? undefined : rank === 1 ? 'Winner' : writeRank(rank);
          return (
            <LevelCard
              key={level.id}
              level={level}
              tag={isOpen ? (isOwn ? 'Yours' : undefined) : place}
              target={{ router, to: levelPath(level.id, null, isOpen ? undefined : level.version) }}
              footer={<Vote {...{ router, contest, reload, entry }} />}
            />
          );
        })}
      </Cards>
    </>
  );
}

export function Vote({ router, contest, reload, entry }: Props & { entry: ContestEntry }): JSX.Element {
  const [{ run, error }, { level, votes, isOwn, hasPlayed, hasVote }] = [useAction(), entry];
  const toggle = (): Promise<void> =>
    callApi(CONTEST_API.vote, { id: contest.id, level: level.id, hasVote: !hasVote }).then(reload);
  const mayVote = contest.status === 'open' && !isOwn;
  return (
    <div class={styles.vote}>
      <span>{counted(votes, 'vote')}</span>
      {mayVote && hasPlayed && (
        <button
          type="button"
          aria-label={`Vote for ${level.name}`}
          aria-pressed={hasVote}
          // The second click of a double click would take the vote back.
          onClick={({ detail }) => detail < 2 && run(toggle)}
        >
          <Icon icon={Star} /> {hasVote ? 'Voted' : 'Vote'}
        </button>
      )}
      {mayVote && !hasPlayed && (
        <button
          type="button"
          aria-label={`Play to vote: ${level.name}`}
          onClick={() => router.go(playPath(level, null))}
        >
          <Icon icon={Play} /> Play to vote
        </button>
      )}
      <Alert text={error} />
    </div>
  );
}
