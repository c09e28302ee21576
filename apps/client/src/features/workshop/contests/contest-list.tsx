import { useSignal } from '@preact/signals';
import { CONTEST_API, CONTEST_LIMITS } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import kit from '../../../kit/kit.module.css';
import { Link } from '../../../kit/link.tsx';
import { useApi } from '../../../session/community/use-api.ts';
import type { Router } from '../../../session/router.ts';
import { ContestCard } from '../../../widgets/contests/contest-card.tsx';
import { Absence } from '../../../widgets/workshop/absence.tsx';
import { Frame, WORKSHOP_PLACE } from '../../../widgets/workshop/frame.tsx';
import styles from './contest.module.css';

/** Contests above the workshop's levels, and the milliseconds for which a closed one may be among them. */
const [SHOWN, RECENT_MS] = [2, 7 * 86_400_000];

/** What is on now. With room to spare, the latest results, or else what is next. */
export function CurrentContests({ router }: { router: Router }): JSX.Element | null {
  const { data, reload } = useApi(CONTEST_API.list, {});
  if (!data?.contests.length) return null;
  const having = (status: string) => data.contests.filter((contest) => contest.status === status);
  const recent = having('closed').filter(({ closesAt }) => Date.parse(data.now) - Date.parse(closesAt) < RECENT_MS);
  const shown = [...having('open'), ...recent.slice(0, 1), ...having('upcoming')].slice(0, SHOWN);
  return (
    <section class={styles.list} aria-label="Contests">
      {shown.map((contest) => (
        <ContestCard key={contest.id} {...{ router, contest, reload }} now={data.now} />
      ))}
      {data.contests.length > shown.length && (
        <Link class={styles.all} router={router} to="/contests">
          All contests
        </Link>
      )}
    </section>
  );
}

export function ContestsPage({ router }: { router: Router }): JSX.Element {
  const skip = useSignal(0);
  const { data, error, reload } = useApi(CONTEST_API.list, { skip: skip.value });
  const turn = (pages: number) => (): void => {
    skip.value += pages * CONTEST_LIMITS.pageLength;
  };
  return (
    <Frame
      router={router}
      title="Contests"
      byline="Build to a brief, or race the clock."
      back={{ to: '/workshop', label: 'Workshop' }}
      place={WORKSHOP_PLACE}
    >
      <section class={styles.list} aria-label="Contests">
        {data?.contests.map((contest) => (
          <ContestCard key={contest.id} {...{ router, contest, reload }} now={data.now} />
        ))}
      </section>
      <Absence error={error} isLoading={!data} isEmpty={data?.contests.length === 0}>
        The host has set no contest yet.
      </Absence>
      <div class={kit.row}>
        {skip.value > 0 && (
          <button type="button" onClick={turn(-1)}>
            Later contests
          </button>
        )}
        {data?.hasMore && (
          <button type="button" onClick={turn(1)}>
            Earlier contests
          </button>
        )}
      </div>
    </Frame>
  );
}
