import { type TalkEvent, Watcher } from '@throughline/netcode';
import { ROOM_BUDGET } from './budget.ts';
import { type ConnectionError, limitIn, NO_ANSWER, noSuchRoom, refusalIn } from './connection-error.ts';
import { isRoomCode, joinRoom } from './online/join-room.ts';
import { RoomConnection } from './online/room-connection.ts';
import { LivePlayback } from './recording/live-playback.ts';
import { Talk } from './talk/talk.ts';

/** Milliseconds between looks for the first picture. */
const LOOK_MS = 20;

/** A place among a room's watchers. */
export class Spectator extends LivePlayback {
  readonly talk: Talk = new Talk(
    () => false,
    () => false,
    (seat) => this.line.nameOf(seat),
  );

  static async enter(code: string): Promise<Spectator | ConnectionError> {
    if (!isRoomCode(code)) return noSuchRoom(code);
    const joinAs = { watch: true } as const;
    const room = await joinRoom(code, joinAs).catch(
      (error: unknown) => refusalIn(error, noSuchRoom(code)) ?? limitIn(error) ?? NO_ANSWER,
    );
    if ('remedy' in room) return room;
    let spectator: Spectator | undefined;
    const line = new RoomConnection(room, {
      joinAs: () => joinAs,
      createReplica: (send) => new Watcher(send, ROOM_BUDGET),
      isReady: ({ span }) => span !== null,
      onTalk: (event) => spectator?.hear(event),
    });
    while (line.isConnected && spectator === undefined) {
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
      line.update(performance.now());
      if (line.replica.span) spectator = new Spectator(line);
    }
    if (spectator === undefined) line.leave();
    return spectator ?? line.connectionError.value ?? NO_ANSWER;
  }

  private constructor(readonly line: RoomConnection<Watcher>) {
    super(line);
    line.lobby.subscribe((lobby) => this.timeline.hear(lobby));
  }

  override close(): void {
    super.close();
    this.line.leave();
  }

  /** A ping or a countdown would make no sense in the past. */
  private hear(event: TalkEvent): void {
    if (event.type === 'chat' || this.isLive.value) this.talk.hear(event, performance.now());
  }
}
