import { CloseCode, type Room } from '@colyseus/sdk';
import { signal } from '@preact/signals';
import { FIRST_CO_OP_CHAMBER, playableInRoom } from '@throughline/campaign';
import {
  defaultName,
  isCustomLevel,
  isDismissal,
  type Lobby,
  MESSAGE,
  NEW_LOBBY,
  Rejoiner,
  type RoomRequest,
  readTalkEvent,
  Silence,
  type TalkEvent,
  writeRequest,
} from '@throughline/netcode';
import { settings } from '../../engine/settings/settings.ts';
import {
  type ConnectionError,
  explainDismissal,
  explainRefusal,
  ROOM_CLOSED,
  UNKNOWN_CHAMBER,
} from '../connection-error.ts';
import { type JoinAs, joinRoom } from './join-room.ts';
import { Outbox } from './outbox.ts';
import { allowReload, reloadIfOutdated } from './upgrade.ts';

/** Milliseconds without a stream message after which the player is told. Prediction has stopped well before. */
const SILENT_MS = 2000;

/** Changes of who may enter, which must never be lost. Other requests may be out of date by the time the page is back. */
const RELIABLE_REQUESTS: readonly RoomRequest['type'][] = ['public', 'lock', 'password'];

/** The page's copy of a room's game, fed by the tick stream. */
interface GameReplica {
  receive(bytes: Uint8Array, now: number): void;
  update(now: number): void;
}

/** For a feature that has messages of its own, and its own way to join. */
export interface ConnectionHooks {
  rejoin(joinAs: JoinAs): Promise<Room>;
  /** Called with each new socket, before it has received anything. */
  onSocket(room: Room): void;
}

/** All that differs between a player's connection and a spectator's. */
interface ConnectionOptions<Game> {
  joinAs(attempt: number): JoinAs;
  createReplica(send: (bytes: Uint8Array) => void): Game;
  /** Whether a new socket has received enough to count as open. */
  isReady(replica: Game): boolean;
  onTalk(event: TalkEvent): void;
  readonly hooks?: ConnectionHooks | undefined;
}

/** The page's connection to a room. When its socket drops, it rejoins with a new one. */
export class RoomConnection<Game extends GameReplica> {
  readonly code: string;
  readonly lobby = signal<Lobby>({ ...NEW_LOBBY, chamber: FIRST_CO_OP_CHAMBER.id, players: {}, watcherNames: {} });
  readonly status = signal<'open' | 'silent' | 'rejoining' | 'restarting'>('open');
  /** Set once the connection has ended for good. */
  readonly connectionError = signal<ConnectionError | null>(null);
  /** Replaced with each new socket. */
  replica: Game;
  private readonly outbox = new Outbox();
  private room: Room | null = null;
  private readonly silence = new Silence(performance.now());
  private readonly rejoiner = new Rejoiner<Room>({
    join: (attempt) => {
      const joinAs = this.options.joinAs(attempt);
      return this.options.hooks?.rejoin(joinAs) ?? joinRoom(this.code, joinAs);
    },
    onJoin: (room) => {
      this.replica = this.listenTo(room);
    },
    discard: (room) => void room.leave(this.isClosed),
    onRefusal: (error) => {
      if (!reloadIfOutdated(error)) this.end(explainRefusal(error, ROOM_CLOSED));
    },
    setTimer: (action, ms) => clearTimeout.bind(null, setTimeout(action, ms)),
  });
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
    allowReload();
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
    this.silence.update(now);
    if (this.room === null) return;
    if (this.silence.isDead) {
      this.rejoin('rejoining');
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
    this.rejoiner.resetBackoff();
    this.status.value = this.silence.ms > SILENT_MS ? 'silent' : 'open';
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
    this.rejoiner.stop();
    this.outbox.connect(null);
    if (this.room?.connection.isOpen) this.room.connection.close();
    this.room = null;
  }

  private listenTo(room: Room): Game {
    const send = (bytes: Uint8Array): void => void (room.connection.isOpen && room.sendBytes(MESSAGE.stream, bytes));
    const replica = this.options.createReplica(send);
    this.room = room;
    this.outbox.connect(room);
    this.silence.end();
    this.sentHidden = false;
    room.onMessage<Uint8Array>(MESSAGE.stream, (bytes) => {
      if (room !== this.room) return;
      this.silence.end();
      replica.receive(bytes, performance.now());
    });
    room.onMessage<Uint8Array>(MESSAGE.talk, (bytes) => {
      const event = readTalkEvent(bytes);
      if (event && room === this.room) this.options.onTalk(event);
    });
    room.onStateChange((state) => {
      if (room !== this.room) return;
      if (playableInRoom(state.chamber) || isCustomLevel(state.chamber)) this.lobby.value = state.toJSON();
      else this.end(UNKNOWN_CHAMBER);
    });
    room.onLeave((code) => room === this.room && this.onClose(code));
    this.options.hooks?.onSocket(room);
    return replica;
  }

  private onClose(code: number): void {
    if (isDismissal(code)) this.end(explainDismissal(code));
    else this.rejoin(code === CloseCode.SERVER_SHUTDOWN ? 'restarting' : 'rejoining');
  }

  private end(connectionError: ConnectionError | null): void {
    this.disconnect();
    this.connectionError.value = connectionError;
  }

  private rejoin(status: 'rejoining' | 'restarting'): void {
    this.disconnect();
    this.status.value = status;
    this.rejoiner.start();
  }
}
