import type { Score } from '@throughline/campaign';
import type { LevelVersion } from '@throughline/netcode';
import { PACK_API, WORKSHOP_API } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import kit from '../../../kit/kit.module.css';
import { hrefOf } from '../../../lib/base-path.ts';
import { callApi } from '../../../session/community/api.ts';
import { useApi } from '../../../session/community/use-api.ts';
import type { Game } from '../../../session/game.ts';
import type { Router } from '../../../session/router.ts';
import { activePack } from '../../../session/workshop/active-pack.ts';
import { levelPath, packPath } from '../../../session/workshop/paths.ts';
import { usePlayable } from '../../../session/workshop/playables.ts';
import { recordClear } from '../../../session/workshop/progress.ts';
import { LikeButton } from '../../../widgets/workshop/like-button.tsx';
import styles from './parts.module.css';

interface TrackerProps {
  readonly level: LevelVersion;
  readonly score: Score | null;
  readonly isLatecomer: boolean;
}

/** Keeps the player's best, and tells the server that they have played the level, and that they have solved it. */
export function Tracker({ level, score, isLatecomer }: TrackerProps): null {
  // A room names its next level a moment before the last one's result has gone.
  const hasPlayed = useRef(false);
  useEffect(() => {
    hasPlayed.current ||= score === null;
    if (!hasPlayed.current || (score && isLatecomer)) return;
    if (score) recordClear(level, score);
    // The counts are no reason to interrupt a game.
    callApi(WORKSHOP_API.play, { id: level.id, isCleared: score !== null }).catch(() => {});
  }, [score === null]);
  return null;
}

interface ActionsProps {
  readonly level: LevelVersion;
  readonly game: Game;
  readonly router: Router;
  readonly choose: Game['choose'];
}

/** A like, the way to the level's page, and the next level of its pack. */
export function Actions({ level, game, router, choose }: ActionsProps): JSX.Element {
  const details = useApi(WORKSHOP_API.read, level).data;
  const pack = useApi(PACK_API.read, activePack.value ? { id: activePack.value } : null).data;
  const place = pack?.levels.findIndex(({ id }) => id === level.id) ?? -1;
  const following = place < 0 ? undefined : pack?.levels[place + 1];
  const next = usePlayable(following ?? null);
  const isPackOver = pack && place >= 0 && !following;
  const path = isPackOver ? packPath(pack.id) : levelPath(level.id, place < 0 ? null : pack?.id);
  // Going there in this tab would cost a player their seat.
  const open = (): void => void (game.kind === 'room' ? window.open(hrefOf(path)) : router.go(path));
  return (
    <span class={styles.actions}>
      {details && !details.isOwn && <LikeButton level={details} />}
      <button type="button" onClick={open}>
        {isPackOver ? 'Pack’s page' : 'Level’s page'}
      </button>
      {next && (
        <button type="button" class={kit.primary} title={next.level.file.name} onClick={() => choose(next)}>
          Next level
        </button>
      )}
    </span>
  );
}

export function Name({ level, otherwise }: { level: LevelVersion; otherwise: string }): JSX.Element {
  return <bdi>{usePlayable(level)?.level.file.name ?? otherwise}</bdi>;
}
