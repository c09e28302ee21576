import { CONTEST_API, type LevelDetails } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { Alert } from '../../../kit/alert.tsx';
import { classes } from '../../../kit/classes.ts';
import kit from '../../../kit/kit.module.css';
import { Link } from '../../../kit/link.tsx';
import { callApi } from '../../../session/community/api.ts';
import { useAction } from '../../../session/community/use-action.ts';
import { useApi } from '../../../session/community/use-api.ts';
import type { Router } from '../../../session/router.ts';
import { contestPath } from '../../../widgets/contests/contest-card.tsx';
import styles from './contest.module.css';
import { Vote } from './entries.tsx';

interface Props {
  readonly router: Router;
  readonly level: LevelDetails;
}

/** On a level's page, where publishing and playing both end: the open contests that it is in, or that its maker can enter. */
export function LevelContests({ router, level }: Props): JSX.Element {
  const contests = useApi(CONTEST_API.list, level.status === 'public' ? {} : null).data?.contests ?? [];
  return (
    <>
      {contests
        .filter(({ kind, status, levelCount }) => kind === 'build' && status === 'open' && (level.isOwn || levelCount))
        .map(({ id }) => (
          <LevelContest key={id} {...{ router, level, id }} />
        ))}
    </>
  );
}

function LevelContest({ router, level, id }: Props & { id: string }): JSX.Element | null {
  const [{ data: contest, reload }, { run, error }] = [useApi(CONTEST_API.read, { id }), useAction()];
  const entry = contest?.entries.find((one) => one.level.id === level.id);
  const mayEnter = level.isOwn && !contest?.entries.some(({ isOwn }) => isOwn);
  if (!contest || !(entry || mayEnter)) return null;
  const enter = (): Promise<void> => callApi(CONTEST_API.enter, { id, level: level.id, isEntered: true }).then(reload);
  return (
    <section class={classes(kit.card, styles.onLevel)} aria-label={contest.name}>
      <h2>{entry ? 'Entered in' : 'Open for entries'}</h2>
      <Link router={router} to={contestPath(id)}>
        <bdi>{contest.name}</bdi>
      </Link>
      {entry ? (
        <Vote {...{ router, contest, reload, entry }} />
      ) : (
        <button type="button" onClick={() => run(enter)}>
          Enter this level
        </button>
      )}
      <Alert text={error} />
    </section>
  );
}
