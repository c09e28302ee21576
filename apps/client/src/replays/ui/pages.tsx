import { clamp } from '@throughline/sim';
import { currentPath } from '../../base.ts';
import type { Controls } from '../../controls/controls.ts';
import type { Navigator, Screen } from '../../navigator.ts';
import { Playback } from '../../playback/playback.ts';
import { ServerTrouble } from '../download.ts';
import { loadReplay, sentenceFor } from '../load.ts';
import { replayPath, wishIn } from '../paths.ts';
import { CANNOT, Race, Takeover } from '../rerun.ts';
import { openedFile } from '../store.ts';
import { Banner } from './banner.tsx';
import { ReplayList } from './list.tsx';
import { Viewer } from './viewer.tsx';

/** The screen for `/replays`, `/replay` or `/replay/ID`. */
export async function replayScreen(navigator: Navigator, controls: Controls): Promise<Screen> {
  const [, page, id = ''] = currentPath().split('/');
  const { tick, seat = 0, play } = wishIn(new URLSearchParams(location.search));
  if (page === 'replays' || (id === '' && !(await openedFile('')))) {
    return { kind: 'page', view: <ReplayList navigator={navigator} /> };
  }
  try {
    const loaded = await loadReplay(id);
    const { replay } = loaded;
    if (play) {
      const game =
        play === 'race'
          ? new Race(replay, controls)
          : new Takeover(replay, clamp(tick ?? 0, 0, replay.ticks), seat, controls);
      const banner = <Banner game={game} back={() => navigator.go(replayPath(id, { tick, seat }))} />;
      return { kind: 'solo', source: game, banner };
    }
    const playback = new Playback(replay);
    playback.viewpoint.seat.value = (replay.players.find((player) => player.seat === seat) ?? playback).seat;
    // A link to a moment waits there.
    playback.seek(tick ?? 0);
    playback.isPlaying.value = tick === undefined;
    const view = <Viewer key={playback} {...{ ...loaded, id, playback, navigator }} showsArcs={controls.showsArcs} />;
    return { kind: 'page', source: playback, view };
  } catch (error) {
    const text = sentenceFor(play ? CANNOT[play] : 'This replay can’t be played', error);
    return {
      kind: 'trouble',
      trouble: { text, remedy: error instanceof ServerTrouble ? 'reload' : 'none', list: 'replays' },
    };
  }
}
