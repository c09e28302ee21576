import type { Room } from '@colyseus/sdk';
import { signal } from '@preact/signals';
import { FIRST_CO_OP_CHAMBER, playableInRoom } from '@throughline/campaign';
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  defaultName,
  GAME_VERSION,
  isCustomLevel,
  type Lobby,
  MESSAGE,
  NEW_LOBBY,
  type Remark,
  type Reply,
  ROOM_TYPE,
  type RoomRequest,
  readReply,
  type SeatClaim,
  writeRequest,
  writeTalk,
} from '@throughline/netcode';
import { settings } from '../../engine/settings/settings.ts';
import { baseUrl } from '../../lib/base-path.ts';
import { type ConnectionError, dismissalIn, ROOM_CLOSED, refusalIn, UNKNOWN_CHAMBER } from '../connection-error.ts';
import { browserToken, passFor, QUICK_MATCH, takePassword } from './credentials.ts';
import { matchmake, STALL_MS } from './matchmaking.ts';
import { Outbox } from './outbox.ts';

/** Milliseconds without a frame after which the player is told. Prediction has stopped well before. */
const SILENT_MS = 2000;

/** Milliseconds without a frame after which a socket is taken for dead. A browser may need minutes to notice. */
const DEAD_MS = 6000;

/** Milliseconds of one gap between updates that count as silence. The server sends nothing to a page that sleeps. */
const MAX_GAP_MS = 500;

/** Milliseconds before an attempt to rejoin. It doubles with each failure, up to a few tries within a seat's hold. */
const BACKOFF_MS = { first: 250, longest: 4000 } as const;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** What a page asks of a room. */
type Entry = { readonly claim: SeatClaim } | { readonly watch: true };

/** A page's copy of a room's game. */
interface Copy {
  receive(bytes: Uint8Array, now: number): void;
  update(now: number): void;
}

/** All that differs between a player's line and a watcher's. */
interface Role<Game> {
  entryOf(attempt: number): Entry;
  copyOf(send: (bytes: Uint8Array) => void): Game;
  /** Whether a new connection has come far enough to count as open. */
  isReady(copy: Game): boolean;
  hear(reply: Reply): void;
}

export const isRoomCode = (code: string): boolean => CODE.test(code);

/** Joins the room with this code or any for `QUICK_MATCH`, or with null creates one. */
export async function joinRoom(code: string | null, entry: Entry, level?: string): Promise<Room> {
  const options = {
    ...entry,
    ...(code !== null && 'watch' in entry && { pass: passFor(code) }),
    version: GAME_VERSION,
    name: settings.value.name,
    browser: browserToken(),
    password: takePassword(code),
  };
  const room = await (code === null
    ? matchmake(baseUrl(), `create/${ROOM_TYPE}`, { ...options, level })
    : code === QUICK_MATCH
      ? matchmake(baseUrl(), `joinOrCreate/${ROOM_TYPE}`, { ...options, quick: true })
      : matchmake(baseUrl(), `joinById/${code}`, options));
  // The SDK's own doesn't work in a connection's first seconds, or across a reload.
  room.reconnection.enabled = false;
  return room;
}

/** The page's line to a room. When its connection drops, it makes another. */
export class RoomConnection<Game extends Copy> {
  readonly code: string;
  readonly lobby = signal<Lobby>({ ...NEW_LOBBY, chamber: FIRST_CO_OP_CHAMBER.id, players: {}, watcherNames: {} });
  readonly status = signal<'open' | 'silent' | 'rejoining'>('open');
  /** Set once the line has ended for good. */
  readonly connectionError = signal<ConnectionError | null>(null);
  /** For changes of who may enter, which must never be lost. */
  readonly outbox = new Outbox();
  /** Each connection has its own. */
  copy: Game;
  private room: Room | null = null;
  private attempts = 0;
  private updatedAt = performance.now();
  private silentMs = 0;
  private backoffMs: number = BACKOFF_MS.first;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;
  /** Whether this connection's room believes that the tab is hidden. */
  private seemsHidden = false;
  /** The name that the room was last told. */
  private toldName = settings.value.name;

  constructor(
    room: Room,
    private readonly role: Role<Game>,
  ) {
    this.code = room.roomId;
    this.copy = this.listenTo(room);
  }

  nameOf(seat: number): string {
    return this.lobby.value.players[seat]?.name ?? defaultName(seat);
  }

  get isConnected(): boolean {
    return this.room !== null;
  }

  setPublic(isPublic: boolean): void {
    this.outbox.add(MESSAGE.public, Uint8Array.of(Number(isPublic)));
  }

  ask(request: RoomRequest): void {
    // The rest name a seat or a chamber, which may mean something else by the time that the page is back.
    if (request.type === 'lock' || request.type === 'password') this.outbox.add(MESSAGE.request, writeRequest(request));
    else if (this.room?.connection.isOpen) this.room.sendBytes(MESSAGE.request, writeRequest(request));
  }

  /** For the chamber with this id, or with an empty one for none. */
  vote(id: string): void {
    if (this.room?.connection.isOpen) this.room.sendBytes(MESSAGE.vote, new TextEncoder().encode(id));
  }

  /** False if it could not be sent. */
  say(remark: Remark): boolean {
    if (!this.room?.connection.isOpen) return false;
    this.room.sendBytes(MESSAGE.talk, writeTalk(remark));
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
    if (document.hidden !== this.seemsHidden && this.room.connection.isOpen) {
      this.seemsHidden = document.hidden;
      this.room.sendBytes(MESSAGE.hidden, Uint8Array.of(Number(document.hidden)));
    }
    if (settings.value.name !== this.toldName) {
      this.toldName = settings.value.name;
      this.ask({ type: 'name', name: this.toldName });
    }
    this.copy.update(now);
    if (!this.role.isReady(this.copy)) return;
    this.backoffMs = BACKOFF_MS.first;
    this.status.value = this.silentMs > SILENT_MS ? 'silent' : 'open';
  }

  /** Gives up the seat. */
  leave(): void {
    this.isClosed = true;
    if (this.room?.connection.isOpen) void this.room.leave();
    this.room = null;
    this.hangUp();
  }

  /** Stops, and leaves the seat held for whoever has its pass. */
  hangUp(): void {
    clearTimeout(this.timer);
    // An attempt that is under way is no longer the latest.
    this.attempts++;
    this.outbox.connect(null);
    if (this.room?.connection.isOpen) this.room.connection.close();
    this.room = null;
  }

  private listenTo(room: Room): Game {
    const send = (bytes: Uint8Array): void => void (room.connection.isOpen && room.sendBytes(MESSAGE.stream, bytes));
    const copy = this.role.copyOf(send);
    this.room = room;
    this.outbox.connect(room);
    this.silentMs = 0;
    this.seemsHidden = false;
    room.onMessage<Uint8Array>(MESSAGE.stream, (bytes) => {
      if (room !== this.room) return;
      this.silentMs = 0;
      copy.receive(bytes, performance.now());
    });
    room.onMessage<Uint8Array>(MESSAGE.talk, (bytes) => {
      const reply = readReply(bytes);
      if (reply && room === this.room) this.role.hear(reply);
    });
    room.onStateChange((state) => {
      if (room !== this.room) return;
      if (playableInRoom(state.chamber) || isCustomLevel(state.chamber)) this.lobby.value = state.toJSON();
      else this.endOrRejoin(UNKNOWN_CHAMBER);
    });
    room.onLeave((code) => room === this.room && this.endOrRejoin(dismissalIn(code)));
    return copy;
  }

  private endOrRejoin(connectionError: ConnectionError | null): void {
    if (connectionError === null) {
      this.rejoin();
      return;
    }
    this.hangUp();
    this.connectionError.value = connectionError;
  }

  private rejoin(): void {
    this.hangUp();
    this.status.value = 'rejoining';
    this.timer = setTimeout(() => this.attempt(), this.backoffMs);
    this.backoffMs = Math.min(2 * this.backoffMs, BACKOFF_MS.longest);
  }

  private attempt(): void {
    const { attempts } = this;
    this.timer = setTimeout(() => this.rejoin(), STALL_MS);
    joinRoom(this.code, this.role.entryOf(attempts)).then(
      (room) => {
        if (attempts !== this.attempts) {
          void room.leave(this.isClosed);
          return;
        }
        clearTimeout(this.timer);
        this.copy = this.listenTo(room);
      },
      (error: unknown) => attempts === this.attempts && this.endOrRejoin(refusalIn(error, ROOM_CLOSED)),
    );
  }
}
