import type { LevelDetails } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { Link } from '../../kit/link.tsx';
import { replayPath } from '../../session/recording/paths.ts';
import type { Router } from '../../session/router.ts';
import { levelPath } from '../../session/workshop/paths.ts';
import styles from './pages.module.css';

interface Props {
  readonly router: Router;
  readonly level: LevelDetails;
  readonly shown: number;
  readonly packId: string | null;
}

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export function Versions({ router, level, shown, packId }: Props): JSX.Element {
  return (
    <section class={classes(kit.card, styles.versions)}>
      <h2>Versions</h2>
      <ul aria-label="Versions">
        {level.versions.map(({ version, publishedAt, proof, isProofValid }) => (
          <li key={version}>
            <Link
              router={router}
              to={levelPath(level.id, packId, version === level.version ? undefined : version)}
              aria-current={version === shown}
            >
              Version {version}
            </Link>
            <time dateTime={publishedAt}>{DATE.format(new Date(publishedAt))}</time>
            {proof && (
              <Link router={router} to={replayPath(proof)} aria-label={`Watch the proof of version ${version}`}>
                Watch the proof
              </Link>
            )}
            {!isProofValid && (
              <small class={kit.warning}>Solved under older rules. It may no longer be possible.</small>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
