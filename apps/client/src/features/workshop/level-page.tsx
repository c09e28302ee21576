import { type Playable, parOf, seatsOf } from '@throughline/campaign';
import { type LevelVersion, workshopLevelId } from '@throughline/netcode';
import { type LevelDetails, MECHANICS, NAMELESS, PACK_API, WORKSHOP_API } from '@throughline/netcode/community';
import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { thumbnailOf } from '../../engine/render/view/stills.ts';
import { classes } from '../../kit/classes.ts';
import { Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { Link } from '../../kit/link.tsx';
import { useAction } from '../../session/community/use-action.ts';
import { useApi } from '../../session/community/use-api.ts';
import type { Router } from '../../session/router.ts';
import { levelPath, packPath, playPath } from '../../session/workshop/paths.ts';
import { usePlayable } from '../../session/workshop/playables.ts';
import { bestOn } from '../../session/workshop/progress.ts';
import { Board } from '../../widgets/boards/board.tsx';
import { RankedRunButton } from '../../widgets/boards/ranked-run.tsx';
import { writeTime } from '../../widgets/chambers/measures.ts';
import { useStill } from '../../widgets/chambers/use-still.ts';
import { ReportButton } from '../../widgets/reports/report-button.tsx';
import { Absence } from '../../widgets/workshop/absence.tsx';
import { Frame, WORKSHOP_PLACE } from '../../widgets/workshop/frame.tsx';
import { LikeButton } from '../../widgets/workshop/like-button.tsx';
import { clearShare, counted, percent, playersText } from '../../widgets/workshop/words.ts';
import { backToWorkshop } from './back.ts';
import { LevelContests } from './contests/level-contests.tsx';
import { editCopy, hostLevel } from './open.ts';
import { OwnerTools } from './owner-tools.tsx';
import styles from './pages.module.css';
import { ShareLink } from './share-link.tsx';
import { Versions } from './versions.tsx';

interface Props {
  readonly router: Router;
  readonly id: string;
  /** By default, the newest. */
  readonly version: number | undefined;
  /** The pack that the visitor came from. */
  readonly packId: string | null;
}

/** The large picture has this many times a thumbnail's pixels on a side. */
const POSTER_SCALE = 3;

export function LevelPage({ router, id, version, packId }: Props): JSX.Element {
  const { data: level, error, reload } = useApi(WORKSHOP_API.read, { id, version });
  const pack = useApi(PACK_API.read, packId ? { id: packId } : null).data;
  const shown = level ? { id, version: version ?? level.version } : null;
  const playable = usePlayable(shown);
  const back = pack ? { to: packPath(pack.id), label: pack.name } : backToWorkshop();
  return (
    <Frame
      {...{ router, back }}
      title={level?.name ?? 'Workshop'}
      byline={level && <Credit level={level} router={router} />}
      place={error ? WORKSHOP_PLACE : playable}
      actions={
        level?.status === 'public' && (
          <>
            {!level.isOwn && <ReportButton kind="level" id={id} title={level.name} authorId={level.authorId} />}
            <ShareLink path={levelPath(id, null, version)} />
          </>
        )
      }
    >
      <Absence error={error} isLoading={!level} />
      {level && shown && (
        <div class={styles.columns}>
          <div class={styles.poster}>{playable && <Poster playable={playable} />}</div>
          <div class={styles.side}>
            <About {...{ router, level, shown, playable, packId }} />
            <LevelContests {...{ router, level }} />
            {level.isOwn && <OwnerTools {...{ router, level, reload }} file={playable?.level.file} />}
            <Versions {...{ router, level, packId }} shown={shown.version} />
          </div>
          {!level.mechanics.includes('sandbox') && (
            <div class={classes(kit.card, styles.board)}>
              <h2>Leaderboard</h2>
              <Board id={id} version={shown.version} router={router} />
            </div>
          )}
        </div>
      )}
    </Frame>
  );
}

function Credit({ level: { author, basedOn }, router }: { level: LevelDetails; router: Router }): JSX.Element {
  const name = <bdi>{basedOn?.name}</bdi>;
  return (
    <>
      By{' '}
      {author === NAMELESS ? (
        author
      ) : (
        <Link router={router} to={`/workshop?${new URLSearchParams({ q: author })}`}>
          <bdi>{author}</bdi>
        </Link>
      )}
      {basedOn && (
        <>
          , based on{' '}
          {basedOn.id ? (
            <Link router={router} to={levelPath(basedOn.id)}>
              {name}
            </Link>
          ) : (
            name
          )}
          {basedOn.author && (
            <>
              {' by '}
              <bdi>{basedOn.author}</bdi>
            </>
          )}
        </>
      )}
    </>
  );
}

function Poster({ playable }: { playable: Playable }): JSX.Element {
  const canvas = useStill(playable, () => {
    const { size, pixelsPerMetre, ...still } = thumbnailOf(playable.level, seatsOf(playable));
    const larger = { width: POSTER_SCALE * size.width, height: POSTER_SCALE * size.height };
    return { ...still, size: larger, pixelsPerMetre: POSTER_SCALE * pixelsPerMetre };
  });
  return <canvas ref={canvas} role="img" aria-label="The level at its start" />;
}

interface AboutProps extends Pick<Props, 'router' | 'packId'> {
  readonly level: LevelDetails;
  readonly shown: LevelVersion;
  readonly playable: Playable | undefined;
}

function About({ router, level, shown, playable, packId }: AboutProps): JSX.Element {
  const { run, isBusy, error } = useAction();
  const [share, par, best] = [clearShare(level), playable && parOf(playable), bestOn(shown)];
  const players = playable?.players ?? level.players;
  const isPublic = level.status === 'public';
  return (
    <section class={classes(kit.card, styles.about)} aria-label="About this level">
      {level.description && (
        <p class={styles.goal} dir="auto">
          {level.description}
        </p>
      )}
      {shown.version !== level.version && (
        <p class={kit.warning}>
          This is version {shown.version} of {level.version}.
        </p>
      )}
      <div class={styles.actions}>
        <button
          type="button"
          class={classes(kit.primary, kit.large, styles.play, styles.whole)}
          onClick={() => router.go(playPath(shown, packId))}
        >
          <Icon icon={Play} /> Play
        </button>
        {players === 1 && isPublic && !level.mechanics.includes('sandbox') && (
          <RankedRunButton
            class={styles.whole}
            level={workshopLevelId(shown.id, shown.version)}
            isSolo
            router={router}
          />
        )}
        {players === 2 && (
          <button
            type="button"
            class={styles.whole}
            title="At this screen, with a gamepad for the second"
            onClick={() => router.go(playPath(shown, packId, 'duo'))}
          >
            Two players here
          </button>
        )}
        <button
          type="button"
          title="Open a room on this level, and invite a friend"
          disabled={isBusy || !isPublic}
          onClick={() => run(() => hostLevel(router, shown, packId))}
        >
          Host
        </button>
        <button
          type="button"
          disabled={!playable}
          onClick={() => playable && run(() => editCopy(router, level, playable.level.file))}
        >
          Edit a copy
        </button>
        <LikeButton level={level} />
      </div>
      {error && (
        <p class={kit.warning} role="alert">
          {error}
        </p>
      )}
      <dl class={styles.figures}>
        <Figure name="Played by" value={String(level.plays)} />
        {!level.mechanics.includes('sandbox') && (
          <Figure name="Cleared by" value={share === null ? '–' : percent(share)} />
        )}
        {par && <Figure name="Par" value={writeTime(par.ticks)} note={counted(par.portals, 'portal')} />}
        {best && <Figure name="Your best" value={writeTime(best.ticks)} note={counted(best.portals, 'portal')} />}
      </dl>
      <ul class={styles.tags} aria-label="Made with">
        <li>
          <Link
            router={router}
            to={`/workshop?${level.mechanics.includes('sandbox') ? 'mechanics=sandbox' : `players=${players}`}`}
          >
            {playersText({ ...level, players })}
          </Link>
        </li>
        {level.mechanics
          .filter((mechanic) => mechanic !== 'sandbox')
          .map((mechanic) => (
            <li key={mechanic}>
              <Link router={router} to={`/workshop?mechanics=${mechanic}`}>
                {MECHANICS[mechanic]}
              </Link>
            </li>
          ))}
      </ul>
    </section>
  );
}

function Figure({ name, value, note }: { name: string; value: string; note?: string }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {value} {note && <small>{note}</small>}
      </dd>
    </div>
  );
}
