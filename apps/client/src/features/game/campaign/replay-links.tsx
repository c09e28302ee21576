import type { ComponentChildren, JSX } from 'preact';
import kit from '../../../kit/kit.module.css';
import { hrefOf } from '../../../lib/base-path.ts';
import type { Game } from '../../../session/game.ts';
import { BEST, replayPath } from '../../../session/recording/paths.ts';
import type { Router } from '../../../session/router.ts';

interface Props {
  readonly game: Game;
  readonly router: Router;
  /** More buttons for the same row. */
  readonly children?: ComponentChildren;
}

/** Links from the finish screen, or from a room's menu, to the match's replay. */
export function ReplayLinks({ game, router, children }: Props): JSX.Element {
  const id = game.replayId;
  if (!id) return <>{children}</>;
  const isInRoom = router.roomCode !== null;
  return (
    <div class={kit.row} data-actions>
      {!isInRoom ? (
        <button type="button" onClick={() => router.go(replayPath(id))}>
          Watch replay
        </button>
      ) : (
        // In a tab of its own, so that the player keeps their seat.
        <a class={kit.linkButton} href={hrefOf(replayPath(id))} target="_blank" rel="noopener">
          Watch replay
        </a>
      )}
      {game.kind === 'solo' && !isInRoom && (
        <button type="button" onClick={() => router.go(replayPath(BEST + game.playing.id, { play: 'race' }))}>
          Race your best
        </button>
      )}
      {children}
    </div>
  );
}
