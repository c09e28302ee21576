import type { JSX } from 'preact';
import { hrefOf } from '../../../lib/base-path.ts';
import { OfflineGame } from '../../../session/local/offline-game.ts';
import { Solo } from '../../../session/local/solo.ts';
import type { OnlineSeat } from '../../../session/online/online-seat.ts';
import { BEST, replayPath } from '../../../session/recording/paths.ts';
import type { Router } from '../../../session/router.ts';

/** The ways from the finish screen, or from a room's menu, to the match's replay. */
export function ReplayLinks({ game, router }: { game: OfflineGame | OnlineSeat; router: Router }): JSX.Element | null {
  const id = game instanceof OfflineGame ? game.recorder.id : game.match.replayId;
  if (!id) return null;
  return (
    <div class="row">
      {game instanceof OfflineGame ? (
        <button type="button" onClick={() => router.go(replayPath(id))}>
          Watch replay
        </button>
      ) : (
        // In a tab of its own, so that the player keeps their seat.
        <a class="as-button" href={hrefOf(replayPath(id))} target="_blank" rel="noopener">
          Watch replay
        </a>
      )}
      {game instanceof Solo && (
        <button type="button" onClick={() => router.go(replayPath(BEST + game.playing.id, { play: 'race' }))}>
          Race your best
        </button>
      )}
    </div>
  );
}
