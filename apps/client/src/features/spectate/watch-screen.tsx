import './watch.css';
import { type Signal, useComputed } from '@preact/signals';
import { chamberNamed } from '@throughline/campaign';
import { freeSeatsAmong } from '@throughline/netcode';
import type { JSX } from 'preact';
import { Icon, IconButton } from '../../kit/icon.tsx';
import { useTitle } from '../../kit/use-title.ts';
import { hrefOf } from '../../lib/base-path.ts';
import { replayPath } from '../../session/recording/paths.ts';
import type { Router } from '../../session/router.ts';
import type { Spectator } from '../../session/spectator.ts';
import { ChatLog } from '../../widgets/chat/chat.tsx';
import { Countdown } from '../../widgets/chat/countdown.tsx';
import { STATUS_NEWS } from '../../widgets/hud/connection-status.ts';
import { Players } from '../../widgets/hud/players.tsx';
import { ErrorNotice } from '../../widgets/join/error-notice.tsx';
import { Player } from '../../widgets/playback/player.tsx';
import { SolvedNote } from '../../widgets/playback/solved-note.tsx';
import { Title } from '../../widgets/playback/title.tsx';
import { LiveBadge, LiveButton, LoadingNote } from './live-status.tsx';

interface Props {
  readonly spectator: Spectator;
  readonly router: Router;
  readonly showsArcs: Signal<boolean>;
}

export function WatchScreen({ spectator, router, showsArcs }: Props): JSX.Element {
  const { line, talk } = spectator;
  const replayId = useComputed(() => spectator.timeline.replayIdAt(spectator.tick.value)).value;
  if (line.connectionError.value)
    return <ErrorNotice connectionError={line.connectionError.value} {...{ router, replayId }} />;
  const [{ players: seated }, status] = [line.lobby.value, line.status.value];
  const players = Object.values(seated).sort((a, b) => a.seat - b.seat);
  const news = status === 'open' ? players.length === 0 && 'Everyone has left this room.' : STATUS_NEWS[status];
  const header = (
    <>
      <IconButton icon="back" label="Leave" act={() => router.go('/rooms')} />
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
        <button type="button" class="primary" onClick={() => router.go(`/r/${line.code}`)}>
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
