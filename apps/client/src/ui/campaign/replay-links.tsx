import type { JSX } from 'preact';
import { hrefOf } from '../../base.ts';
import type { Navigator } from '../../navigator.ts';
import { OfflineGame } from '../../play/offline-game.ts';
import type { OnlineSeat } from '../../play/online-seat.ts';
import { Solo } from '../../play/solo.ts';
import { BEST, replayPath } from '../../replays/paths.ts';

/** The ways from the finish screen, or from a room's menu, to the match's replay. */
export function ReplayLinks({
  game,
  navigator,
}: {
  game: OfflineGame | OnlineSeat;
  navigator: Navigator;
}): JSX.Element | null {
  const id = game instanceof OfflineGame ? game.tape.id : game.replayId;
  if (!id) return null;
  return (
    <div class="row">
      {game instanceof OfflineGame ? (
        <button type="button" onClick={() => navigator.go(replayPath(id))}>
          Watch replay
        </button>
      ) : (
        // In a tab of its own, so that the player keeps their seat.
        <a class="as-button" href={hrefOf(replayPath(id))} target="_blank" rel="noopener">
          Watch replay
        </a>
      )}
      {game instanceof Solo && (
        <button type="button" onClick={() => navigator.go(replayPath(BEST + game.playing.id, { play: 'race' }))}>
          Race your best
        </button>
      )}
    </div>
  );
}
