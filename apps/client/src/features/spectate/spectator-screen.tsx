import { type Signal, useComputed } from '@preact/signals';
import { chamberNamed } from '@throughline/campaign';
import { freeSeatsAmong } from '@throughline/netcode';
import { ArrowLeft, Film } from 'lucide-preact';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Icon, IconButton } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { useTitle } from '../../kit/use-title.ts';
import { hrefOf } from '../../lib/base-path.ts';
import type { Spectator } from '../../session/online/spectator.ts';
import { replayPath } from '../../session/recording/paths.ts';
import type { Router } from '../../session/router.ts';
import { ChatLog } from '../../widgets/chat/chat.tsx';
import { Countdown } from '../../widgets/chat/countdown.tsx';
import { STATUS_NEWS } from '../../widgets/hud/connection-status.ts';
import { Players } from '../../widgets/hud/players.tsx';
import { ErrorNotice } from '../../widgets/join/error-notice.tsx';
import { Note } from '../../widgets/playback/note.tsx';
import { PlaybackUi } from '../../widgets/playback/playback-ui.tsx';
import { SolvedNote } from '../../widgets/playback/solved-note.tsx';
import { Heading, Title } from '../../widgets/playback/title.tsx';
import { LiveBadge, LiveButton, LoadingNote } from './live-status.tsx';
import styles from './spectator-screen.module.css';

interface Props {
  readonly spectator: Spectator;
  readonly router: Router;
  readonly showsArcs: Signal<boolean>;
}

export function SpectatorScreen({ spectator, router, showsArcs }: Props): JSX.Element {
  const { connection, talk } = spectator;
  const replayId = useComputed(() => spectator.timeline.replayIdAt(spectator.tick.value)).value;
  if (connection.connectionError.value)
    return <ErrorNotice connectionError={connection.connectionError.value} {...{ router, replayId }} />;
  const [{ players: seated }, status] = [connection.lobby.value, connection.status.value];
  const players = Object.values(seated).sort((a, b) => a.seat - b.seat);
  const warning = status === 'open' ? players.length === 0 && 'Everyone has left this room.' : STATUS_NEWS[status];
  const waiter = players.find(({ isWaiting }) => isWaiting);
  const header = (
    <>
      <IconButton icon={ArrowLeft} label="Leave" act={() => router.go('/rooms')} />
      <LevelHeading spectator={spectator} />
      <Players class={styles.players} lobby={connection.lobby.value} ownSeat={null} />
      {replayId !== '' && (
        <a
          class={classes(kit.plain, styles.replayLink)}
          href={hrefOf(replayPath(replayId))}
          target="_blank"
          rel="noopener"
          aria-label="Open the replay"
          title="Open the replay"
        >
          <Icon icon={Film} /> <span>Open the replay</span>
        </a>
      )}
      {freeSeatsAmong(players) > 0 && !connection.lobby.value.isLocked && (
        <button type="button" class={kit.primary} onClick={() => router.go(`/r/${connection.code}`)}>
          Take a seat
        </button>
      )}
    </>
  );
  const shortcuts = [{ name: 'Go live', codes: ['KeyG', 'Pad10'], act: () => spectator.goLive() }];
  return (
    <PlaybackUi
      playback={spectator}
      {...{ showsArcs, header, shortcuts }}
      inBar={<LiveButton playback={spectator} isConnected={status === 'open'} />}
    >
      {status === 'open' && <LiveBadge playback={spectator} />}
      <LoadingNote playback={spectator} />
      <SolvedNote playback={spectator}>
        {spectator.isLive.value && !warning && <small>The players are choosing what comes next.</small>}
      </SolvedNote>
      {waiter && spectator.isLive.value && !warning && (
        <Note>
          <span>
            <bdi>{waiter.name}</bdi> is playing alone, out of view, until a partner takes a seat.
          </span>
        </Note>
      )}
      {warning && <Note isWarning>{warning}</Note>}
      <div class={styles.chat}>
        <ChatLog talk={talk} />
        {spectator.isLive.value && <Countdown talk={talk} />}
      </div>
    </PlaybackUi>
  );
}

/** The heading of the level on screen, which after a rewind may not be the room's current one. */
function LevelHeading({ spectator }: { spectator: Spectator }): JSX.Element {
  const file = useComputed(() => spectator.timeline.momentAt(spectator.tick.value).level.file).value;
  const { chamber, watchers } = spectator.connection.lobby.value;
  useTitle(`Watching room ${spectator.connection.code}`);
  return (
    <Heading class={styles.heading}>
      <h1>
        <Title chamber={chamberNamed(chamber)?.level.file.name === file.name ? chamber : null} name={file.name} />
      </h1>
      <b>{watchers} watching</b>
      <small title={file.goal}>{file.goal}</small>
    </Heading>
  );
}
