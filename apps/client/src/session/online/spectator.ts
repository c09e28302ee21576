import { isRoomCode, SpectatorReplica, type TalkEvent } from '@throughline/netcode';
import { ROOM_BUDGET } from '../budget.ts';
import { type ConnectionError, explainLimit, explainRefusal, NO_ANSWER, noSuchRoom } from '../connection-error.ts';
import { LivePlayback } from '../playback/live-playback.ts';
import { Talk } from '../talk/talk.ts';
import { joinRoom } from './join-room.ts';
import { RoomConnection } from './room-connection.ts';

/** Milliseconds between checks for the first scene. */
const POLL_MS = 20;

/** A spectator's connection to a room, played back with its talk. */
export class Spectator extends LivePlayback {
  readonly talk: Talk = new Talk(
    () => false,
    () => false,
    (seat) => this.connection.nameOf(seat),
    () => this.connection,
  );

  static async enter(code: string): Promise<Spectator | ConnectionError> {
    if (!isRoomCode(code)) return noSuchRoom(code);
    const joinAs = { watch: true } as const;
    const room = await joinRoom(code, joinAs).catch(
      (error: unknown) => explainRefusal(error, noSuchRoom(code)) ?? explainLimit(error) ?? NO_ANSWER,
    );
    if ('remedy' in room) return room;
    let spectator: Spectator | undefined;
    const connection = new RoomConnection(room, {
      joinAs: () => joinAs,
      createReplica: (send) => new SpectatorReplica(send, ROOM_BUDGET),
      isReady: ({ span }) => span !== null,
      onTalk: (event) => spectator?.receive(event),
    });
    while (connection.isConnected && spectator === undefined) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      connection.update(performance.now());
      if (connection.replica.span) spectator = new Spectator(connection);
    }
    if (spectator === undefined) connection.leave();
    return spectator ?? connection.connectionError.value ?? NO_ANSWER;
  }

  private constructor(readonly connection: RoomConnection<SpectatorReplica>) {
    super(connection);
    connection.lobby.subscribe((lobby) => this.timeline.onLobby(lobby));
  }

  override close(): void {
    super.close();
    this.connection.leave();
  }

  /** A ping, a gesture or a countdown would make no sense in the past. */
  private receive(event: TalkEvent): void {
    if (event.type === 'chat' || this.isLive.value) this.talk.receive(event, performance.now());
  }
}
