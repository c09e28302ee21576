import type { Playable } from '@throughline/campaign';
import { clamp } from '@throughline/sim';
import type { Controls } from '../../engine/input/controls.ts';
import type { Stage } from '../../engine/render/view/stage.ts';
import { currentPath } from '../../lib/base-path.ts';
import { Playback } from '../../session/playback/playback.ts';
import { ServerUnavailable } from '../../session/recording/download.ts';
import { loadReplay, sentenceFor } from '../../session/recording/load.ts';
import { parseReplayQuery, replayPath } from '../../session/recording/paths.ts';
import { openedFile } from '../../session/recording/store.ts';
import { pathTo, type Router, type Screen } from '../../session/router.ts';
import { Banner } from './banner.tsx';
import { ReplayList } from './list.tsx';
import { ERROR_PREFIX, Race, Takeover } from './replay-game.ts';
import { Viewer } from './viewer.tsx';

/** The screen for `/replays`, `/replay` or `/replay/ID`. */
export async function replayScreen(router: Router, controls: Controls, stage: Stage): Promise<Screen> {
  const [, page, id = ''] = currentPath().split('/');
  const { tick, seat = 0, play } = parseReplayQuery(new URLSearchParams(location.search));
  if (page === 'replays' || (id === '' && !(await openedFile('')))) {
    return { kind: 'page', view: <ReplayList router={router} /> };
  }
  try {
    const loaded = await loadReplay(id);
    const { replay } = loaded;
    if (play) {
      const keepPlace = (playing: Playable): void => router.setAddress(pathTo(playing, 'solo'));
      const game =
        play === 'race'
          ? new Race(replay, controls, keepPlace)
          : new Takeover(replay, clamp(tick ?? 0, 0, replay.ticks), seat, controls, keepPlace);
      const banner = <Banner game={game} back={() => router.go(replayPath(id, { tick, seat }))} />;
      return { kind: 'solo', source: game, banner };
    }
    const playback = new Playback(replay);
    playback.viewpoint.seat.value = (replay.players.find((player) => player.seat === seat) ?? playback).seat;
    // A link to a given tick opens paused.
    playback.seek(tick ?? 0);
    playback.isPlaying.value = tick === undefined;
    const view = (
      <Viewer key={playback} {...{ ...loaded, id, playback, router, stage }} showsArcs={controls.showsArcs} />
    );
    return { kind: 'page', source: playback, view };
  } catch (error) {
    const text = sentenceFor(play ? ERROR_PREFIX[play] : 'This replay can’t be played', error);
    return {
      kind: 'error',
      connectionError: { text, remedy: error instanceof ServerUnavailable ? 'reload' : 'none', list: 'replays' },
    };
  }
}
