import type { Room } from '@colyseus/sdk';
import { signal } from '@preact/signals';
import { FIRST_CO_OP_CHAMBER, playableInRoom } from '@throughline/campaign';
import {
  defaultName,
  isCustomLevel,
  type Lobby,
  MESSAGE,
  NEW_LOBBY,
  type RoomRequest,
  readTalkEvent,
  type TalkEvent,
  writeRequest,
} from '@throughline/netcode';
import { settings } from '../../engine/settings/settings.ts';
import {
  type ConnectionError,
  explainCloseCode,
  explainRefusal,
  ROOM_CLOSED,
  UNKNOWN_CHAMBER,
} from '../connection-error.ts';
import { type JoinAs, joinRoom } from './join-room.ts';
import { STALL_MS } from './matchmaking.ts';
import { Outbox } from './outbox.ts';

/** Milliseconds without a stream message after which the player is told. Prediction has stopped well before. */
const SILENT_MS = 2000;

/** Milliseconds without a stream message after which a socket is taken for dead. A browser may need minutes to notice. */
const DEAD_MS = 6000;

/** The most milliseconds of one gap between updates that count as silence, since the server sends nothing to a sleeping page. */
const MAX_GAP_MS = 500;

/** Milliseconds before an attempt to rejoin. It doubles with each failure, up to a few tries within a seat's hold. */
const BACKOFF_MS = { first: 250, longest: 4000 } as const;

/** Changes of who may enter, which must never be lost. Other requests may be out of date by the time the page is back. */
const RELIABLE_REQUESTS: readonly RoomRequest['type'][] = ['public', 'lock', 'password'];

/** The page's copy of a room's game, fed by the tick stream. */
interface GameReplica {
  receive(bytes: Uint8Array, now: number): void;
  update(now: number): void;
}

/** All that differs between a player's connection and a spectator's. */
interface ConnectionOptions<Game> {
  joinAs(attempt: number): JoinAs;
  createReplica(send: (bytes: Uint8Array) => void): Game;
  /** Whether a new socket has received enough to count as open. */
  isReady(replica: Game): boolean;
  onTalk(event: TalkEvent): void;
}

/** The page's connection to a room. When its socket drops, it rejoins with a new one. */
export class RoomConnection<Game extends GameReplica> {
  readonly code: string;
  readonly lobby = signal<Lobby>({ ...NEW_LOBBY, chamber: FIRST_CO_OP_CHAMBER.id, players: {}, watcherNames: {} });
  readonly status = signal<'open' | 'silent' | 'rejoining'>('open');
  /** Set once the connection has ended for good. */
  readonly connectionError = signal<ConnectionError | null>(null);
  /** Replaced with each new socket. */
  replica: Game;
  private readonly outbox = new Outbox();
  private room: Room | null = null;
  private attempts = 0;
  private updatedAt = performance.now();
  private silentMs = 0;
  private backoffMs: number = BACKOFF_MS.first;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;
  /** What the room was last told, on this socket, about the tab being hidden. */
  private sentHidden = false;
  /** The name that the room was last told. */
  private sentName = settings.value.name;

  constructor(
    room: Room,
    private readonly options: ConnectionOptions<Game>,
  ) {
    this.code = room.roomId;
    this.replica = this.listenTo(room);
  }

  nameOf(seat: number): string {
    return this.lobby.value.players[seat]?.name ?? defaultName(seat);
  }

  get isConnected(): boolean {
    return this.room !== null;
  }

  /** Whether a change of who may enter is waiting for the connection to come back. */
  get hasUnsentChange(): boolean {
    return this.outbox.isPending.value && this.status.value !== 'open';
  }

  /** Returns false if the request was dropped because the socket is not open. */
  send(request: RoomRequest): boolean {
    if (RELIABLE_REQUESTS.includes(request.type)) this.outbox.add(request);
    else if (this.room?.connection.isOpen) this.room.sendBytes(MESSAGE.request, writeRequest(request));
    else return false;
    return true;
  }

  update(now: number): void {
    this.silentMs += Math.min(now - this.updatedAt, MAX_GAP_MS);
    this.updatedAt = now;
    if (this.room === null) return;
    if (this.silentMs > DEAD_MS) {
      this.rejoin();
      return;
    }
    if (document.hidden !== this.sentHidden && this.room.connection.isOpen) {
      this.sentHidden = document.hidden;
      this.send({ type: 'hidden', isHidden: document.hidden });
    }
    if (settings.value.name !== this.sentName) {
      this.sentName = settings.value.name;
      this.send({ type: 'name', name: this.sentName });
    }
    this.replica.update(now);
    if (!this.options.isReady(this.replica)) return;
    this.backoffMs = BACKOFF_MS.first;
    this.status.value = this.silentMs > SILENT_MS ? 'silent' : 'open';
  }

  /** Gives up the seat. */
  leave(): void {
    this.isClosed = true;
    if (this.room?.connection.isOpen) void this.room.leave();
    this.room = null;
    this.disconnect();
  }

  /** Closes the socket. The room holds the seat for whoever has its reconnect token. */
  disconnect(): void {
    clearTimeout(this.timer);
    // This makes an attempt that is under way out of date, so its result is ignored.
    this.attempts++;
    this.outbox.connect(null);
    if (this.room?.connection.isOpen) this.room.connection.close();
    this.room = null;
  }

  private listenTo(room: Room): Game {
    const send = (bytes: Uint8Array): void => void (room.connection.isOpen && room.sendBytes(MESSAGE.stream, bytes));
    const replica = this.options.createReplica(send);
    this.room = room;
    this.outbox.connect(room);
    this.silentMs = 0;
    this.sentHidden = false;
    room.onMessage<Uint8Array>(MESSAGE.stream, (bytes) => {
      if (room !== this.room) return;
      this.silentMs = 0;
      replica.receive(bytes, performance.now());
    });
    room.onMessage<Uint8Array>(MESSAGE.talk, (bytes) => {
      const event = readTalkEvent(bytes);
      if (event && room === this.room) this.options.onTalk(event);
    });
    room.onStateChange((state) => {
      if (room !== this.room) return;
      if (playableInRoom(state.chamber) || isCustomLevel(state.chamber)) this.lobby.value = state.toJSON();
      else this.endOrRejoin(UNKNOWN_CHAMBER);
    });
    room.onLeave((code) => room === this.room && this.endOrRejoin(explainCloseCode(code)));
    return replica;
  }

  private endOrRejoin(connectionError: ConnectionError | null): void {
    if (connectionError === null) {
      this.rejoin();
      return;
    }
    this.disconnect();
    this.connectionError.value = connectionError;
  }

  private rejoin(): void {
    this.disconnect();
    this.status.value = 'rejoining';
    this.timer = setTimeout(() => this.attempt(), this.backoffMs);
    this.backoffMs = Math.min(2 * this.backoffMs, BACKOFF_MS.longest);
  }

  private attempt(): void {
    const { attempts } = this;
    this.timer = setTimeout(() => this.rejoin(), STALL_MS);
    joinRoom(this.code, this.options.joinAs(attempts)).then(
      (room) => {
        if (attempts !== this.attempts) {
          void room.leave(this.isClosed);
          return;
        }
        clearTimeout(this.timer);
        this.replica = this.listenTo(room);
      },
      (error: unknown) => attempts === this.attempts && this.endOrRejoin(explainRefusal(error, ROOM_CLOSED)),
    );
  }
}
