import './watch.css';
import { type Signal, useComputed } from '@preact/signals';
import { chamberNamed } from '@throughline/campaign';
import { freeSeatsAmong } from '@throughline/netcode';
import type { JSX } from 'preact';
import { hrefOf } from '../base.ts';
import type { Navigator } from '../navigator.ts';
import { Icon, IconButton } from '../playback/ui/icon.tsx';
import { Player } from '../playback/ui/player.tsx';
import { SolvedNote } from '../playback/ui/solved-note.tsx';
import { replayPath } from '../replays/paths.ts';
import { Title } from '../replays/ui/title.tsx';
import { TroubleNotice } from '../ui/app.tsx';
import { Players } from '../ui/players.tsx';
import { STATUS_NEWS } from '../ui/room-news.tsx';
import { ChatLog } from '../ui/talk/chat.tsx';
import { Countdown } from '../ui/talk/countdown.tsx';
import { useTitle } from '../ui/use-title.ts';
import { LiveBadge, LiveButton, LoadingNote } from './live-status.tsx';
import type { Spectator } from './spectator.ts';

interface Props {
  readonly spectator: Spectator;
  readonly navigator: Navigator;
  readonly showsArcs: Signal<boolean>;
}

export function WatchScreen({ spectator, navigator, showsArcs }: Props): JSX.Element {
  const { line, talk } = spectator;
  const replayId = useComputed(() => spectator.timeline.replayIdAt(spectator.tick.value)).value;
  if (line.trouble.value) return <TroubleNotice trouble={line.trouble.value} {...{ navigator, replayId }} />;
  const [{ players: seated }, status] = [line.lobby.value, line.status.value];
  const players = Object.values(seated).sort((a, b) => a.seat - b.seat);
  const news = status === 'open' ? players.length === 0 && 'Everyone has left this room.' : STATUS_NEWS[status];
  const header = (
    <>
      <IconButton icon="back" label="Leave" act={() => navigator.go('/rooms')} />
      <About spectator={spectator} />
      <Players lobby={line.lobby.value} ownSeat={null} />
      {replayId !== '' && (
        <a
          class="plain"
          href={hrefOf(replayPath(replayId))}
          target="_blank"
          rel="noopener"
          aria-label="Open the replay"
          title="Open the replay"
        >
          <Icon name="clip" /> <span class="word">Open the replay</span>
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
    <Player
      playback={spectator}
      {...{ showsArcs, header, shortcuts }}
      inBar={<LiveButton playback={spectator} isHeard={status === 'open'} />}
    >
      {status === 'open' && <LiveBadge playback={spectator} />}
      <LoadingNote playback={spectator} />
      <SolvedNote playback={spectator}>
        {spectator.isLive.value && !news && <small>The players are choosing what comes next.</small>}
      </SolvedNote>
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
function About({ spectator }: { spectator: Spectator }): JSX.Element {
  const file = useComputed(() => spectator.timeline.momentAt(spectator.tick.value).level.file).value;
  const { chamber, watchers } = spectator.line.lobby.value;
  useTitle(`Watching room ${spectator.line.code}`);
  return (
    <div class="about">
      <h1>
        <Title chamber={chamberNamed(chamber)?.level.file.name === file.name ? chamber : null} name={file.name} />
      </h1>
      <b>{watchers} watching</b>
      <small title={file.goal}>{file.goal}</small>
    </div>
  );
}
