import './watch.css';
import type { Signal } from '@preact/signals';
import { freeSeatsAmong } from '@throughline/netcode';
import type { JSX } from 'preact';
import { hrefOf } from '../base.ts';
import type { Navigator } from '../navigator.ts';
import { Icon, IconButton } from '../playback/ui/icon.tsx';
import { Player } from '../playback/ui/player.tsx';
import { replayPath } from '../replays/paths.ts';
import { TroubleNotice } from '../ui/app.tsx';
import { Players } from '../ui/players.tsx';
import { STATUS_NEWS } from '../ui/room-news.tsx';
import { ChatLog } from '../ui/talk/chat.tsx';
import { Countdown } from '../ui/talk/countdown.tsx';
import { LiveBadge, LiveButton } from './live-status.tsx';
import type { Spectator } from './spectator.ts';

interface Props {
  readonly spectator: Spectator;
  readonly navigator: Navigator;
  readonly showsArcs: Signal<boolean>;
}

export function WatchScreen({ spectator, navigator, showsArcs }: Props): JSX.Element {
  const { line, talk } = spectator;
  if (line.trouble.value) return <TroubleNotice trouble={line.trouble.value} navigator={navigator} />;
  const [{ players: seated, watchers, replayId }, status] = [line.lobby.value, line.status.value];
  const players = Object.values(seated).sort((a, b) => a.seat - b.seat);
  const news = status === 'open' ? players.length === 0 && 'Everyone has left this room.' : STATUS_NEWS[status];
  const header = (
    <>
      <IconButton icon="back" label="Leave" act={() => navigator.go('/rooms')} />
      <div class="about">
        <Title spectator={spectator} />
        <small>{watchers} watching</small>
      </div>
      <Players lobby={line.lobby.value} ownSeat={null} />
      {replayId !== '' && (
        <a class="plain" href={hrefOf(replayPath(replayId))} target="_blank" rel="noopener">
          <Icon name="clip" /> Open the replay
        </a>
      )}
      {freeSeatsAmong(players) > 0 && !line.lobby.value.isLocked && (
        <button type="button" class="primary" onClick={() => navigator.go(`/r/${line.code}`)}>
          Take a seat
        </button>
      )}
    </>
  );
  const shortcuts = [{ name: 'Go live', codes: ['KeyG', 'Pad10'], act: () => spectator.goLive() }];
  return (
    <Player playback={spectator} {...{ showsArcs, header, shortcuts }} inBar={<LiveButton playback={spectator} />}>
      <LiveBadge playback={spectator} />
      {news && (
        <p class="card note warning" role="status">
          {news}
        </p>
      )}
      <div class="watch-talk">
        <ChatLog talk={talk} />
        {spectator.isLive.value && <Countdown talk={talk} />}
      </div>
    </Player>
  );
}

/** Of the level that is showing, which the room may have left. */
function Title({ spectator }: { spectator: Spectator }): JSX.Element {
  return (
    <h1 data-tick={spectator.tick.value}>
      <span>Watching</span> {spectator.moment().level.file.name}
    </h1>
  );
}
