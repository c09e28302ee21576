import { CONTENTS } from '@throughline/campaign';
import { type Holdings, NAMELESS, PROFILE_API, WORKSHOP_LIMITS } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { changeSettings, settings } from '../../engine/settings/settings.ts';
import { Alert } from '../../kit/alert.tsx';
import kit from '../../kit/kit.module.css';
import { Link } from '../../kit/link.tsx';
import { storedLevels } from '../../session/backup/levels.ts';
import { callApi } from '../../session/community/api.ts';
import { useAction } from '../../session/community/use-action.ts';
import { countSolved } from '../../session/progress/progress.ts';
import { replayPath } from '../../session/recording/paths.ts';
import type { Router } from '../../session/router.ts';
import { writeRunTime } from '../../widgets/boards/words.ts';
import { NameField } from '../../widgets/join/name-field.tsx';
import { counted } from '../../widgets/workshop/words.ts';
import styles from './profile.module.css';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

interface Props {
  readonly router: Router;
  /** Null until something has needed a profile. */
  readonly holdings: Holdings | null;
  reload(): void;
}

/** The profile's name, and what it has. */
export function Identity({ router, holdings, reload }: Props): JSX.Element {
  const [{ run, error }, profile, { name }] = [useAction(), holdings?.profile, settings.value];
  const { levelsPerProfile, packsPerProfile, bytesPerProfile } = WORKSHOP_LIMITS;
  useEffect(() => {
    // The name may have been given on another device.
    if (name === '' && profile?.name) changeSettings({ name: profile.name });
  }, [profile?.id]);
  const shown = profile?.name || name;
  const figures = [
    ['Chambers solved', countSolved(CONTENTS), `of ${CONTENTS.length}`],
    ['In the editor', Object.keys(storedLevels()).length],
    ['Ranked runs', holdings?.runs],
    ['Published', holdings?.levels, `of ${levelsPerProfile}`],
    ['Packs', holdings?.packs, `of ${packsPerProfile}`],
    ['Likes', holdings?.likes],
  ] as const;
  return (
    <section class={kit.card} aria-label="You">
      <header class={styles.who}>
        <i aria-hidden="true">{[...new Intl.Segmenter().segment(shown || '?')][0]?.segment}</i>
        <hgroup>
          <h3 dir="auto">{shown || NAMELESS}</h3>
          <p class={kit.footnote}>
            {holdings ? (
              <>
                Here since {DAY.format(new Date(holdings.createdAt))} · id <code>{holdings.profile.id}</code>
              </>
            ) : (
              'This server keeps nothing of yours yet.'
            )}
          </p>
        </hgroup>
      </header>
      {profile?.isBanned && (
        <p class={kit.warning}>The host has banned this profile. You can still export or delete it.</p>
      )}
      {profile?.isNameHidden && <p class={kit.warning}>The host has hidden your name: others see “{NAMELESS}”.</p>}
      <form
        class={styles.rename}
        onSubmit={(event) => {
          event.preventDefault();
          void run(() => callApi(PROFILE_API.rename, { name }).then(reload));
        }}
      >
        <NameField placeholder={NAMELESS} />
        <button type="submit" disabled={name === (profile?.name ?? '')}>
          Save
        </button>
      </form>
      <Alert text={error} />
      <dl class={styles.figures}>
        {figures.map(([label, value = 0, limit]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {value} <small>{limit}</small>
            </dd>
          </div>
        ))}
      </dl>
      <footer class={styles.storage}>
        <span>
          {((holdings?.bytes ?? 0) / 1e6).toFixed(1)} of {bytesPerProfile / 1e6} MB published
        </span>
        <progress value={holdings?.bytes ?? 0} max={bytesPerProfile} aria-hidden="true" />
        <Link router={router} to="/workshop?view=mine">
          Your levels
        </Link>
      </footer>
    </section>
  );
}

export function LatestRuns({ router, holdings }: { router: Router; holdings: Holdings }): JSX.Element | null {
  if (holdings.latestRuns.length === 0) return null;
  return (
    <section class={kit.card}>
      <h2>Latest runs</h2>
      <ul class={styles.runs} aria-label="Latest runs">
        {holdings.latestRuns.map(({ id, name, ticks, portals, date, isStruck, isArchived }) => (
          <li key={id}>
            <Link router={router} to={replayPath(id)}>
              <bdi>{name}</bdi>{' '}
              <small>{isStruck ? 'Struck by the host' : isArchived ? 'Archived' : DAY.format(new Date(date))}</small>{' '}
              <b>{writeRunTime(ticks)}</b> <small>{counted(portals, 'portal')}</small>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
