import { Client, type Room } from '@colyseus/sdk';
import { signal } from '@preact/signals';
import { FIRST_CO_OP_CHAMBER, playableInRoom } from '@throughline/campaign';
import {
  type Claim,
  GAME_VERSION,
  isCustomLevel,
  type Lobby,
  MESSAGE,
  type Remark,
  Replica,
  type Reply,
  ROOM_TYPE,
  readReply,
  writeTalk,
} from '@throughline/netcode';
import type { Input, Moment, State } from '@throughline/sim';
import { dismissalIn, ROOM_CLOSED, refusalIn, type Trouble, UNKNOWN_CHAMBER } from './trouble.ts';

/** Milliseconds without a frame after which the player is told. Prediction has stopped well before. */
const SILENT_MS = 2000;

/** Milliseconds without a frame after which a socket is taken for dead. A browser may need minutes to notice. */
const DEAD_MS = 6000;

/** Milliseconds of one gap between updates that count as silence. The server sends nothing to a page that sleeps. */
const MAX_GAP_MS = 500;

/** Milliseconds before an attempt to rejoin. It doubles with each failure, up to a few tries within a seat's hold. */
const BACKOFF_MS = { first: 250, longest: 4000 } as const;

/** Milliseconds after which an attempt is given up: its four round trips fit, even on a very bad link. */
const ATTEMPT_MS = 8000;

type ReadInput = (state: State, seat: number) => Input;

/** Joins the room with this code, or with null creates one: on `level`, the text of a file, if that is given. */
export async function joinRoom(code: string | null, claim: Claim, level?: string): Promise<Room> {
  // A browser has six connections to a server, and requests that hang on dead ones would come to hold them all.
  const fetchFn: typeof fetch = (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(ATTEMPT_MS) });
  const [client, options] = [new Client(location.origin, { fetchFn }), { version: GAME_VERSION, claim }];
  const room = await (code === null ? client.create(ROOM_TYPE, { ...options, level }) : client.joinById(code, options));
  // The SDK's own doesn't work in a connection's first seconds, or across a reload.
  room.reconnection.enabled = false;
  return room;
}

/** The page's line to one robot in a room. When its connection drops, it makes another. */
export class Line {
  readonly code: string;
  readonly lobby = signal<Lobby>({ chamber: FIRST_CO_OP_CHAMBER.id, players: {}, isPublic: false, replayId: '' });
  readonly status = signal<'open' | 'silent' | 'rejoining'>('open');
  /** Set once the line has ended for good. */
  readonly trouble = signal<Trouble | null>(null);
  /** Each connection has its own. */
  replica: Replica;
  seat: number | null = null;
  private room: Room | null = null;
  private lastMoment: Moment | null = null;
  private updatedAt = performance.now();
  private silentMs = 0;
  private backoffMs: number = BACKOFF_MS.first;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;
  /** Whether this connection's room believes that the tab is hidden. */
  private seemsHidden = false;

  constructor(
    room: Room,
    private claim: Claim,
    private readonly readInput: ReadInput,
    private readonly hear: (reply: Reply) => void,
  ) {
    this.code = room.roomId;
    this.replica = this.listenTo(room);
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
    this.replica.update(now);
    if (this.replica.prediction === null) return;
    this.seat = this.replica.prediction.seat;
    this.backoffMs = BACKOFF_MS.first;
    this.status.value = this.silentMs > SILENT_MS ? 'silent' : 'open';
  }

  /** Between connections, the last picture stays. */
  moment(now: number): Moment | null {
    this.lastMoment = (this.room && this.replica.moment(now)) ?? this.lastMoment;
    return this.lastMoment;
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
    this.claim = { ...this.claim, attempt: this.claim.attempt + 1 };
    if (this.room?.connection.isOpen) this.room.connection.close();
    this.room = null;
  }

  private listenTo(room: Room): Replica {
    const send = (bytes: Uint8Array): void => void (room.connection.isOpen && room.sendBytes(MESSAGE.stream, bytes));
    const replica = new Replica(send, this.readInput);
    this.room = room;
    this.silentMs = 0;
    this.seemsHidden = false;
    room.onMessage<Uint8Array>(MESSAGE.stream, (bytes) => {
      if (room !== this.room) return;
      this.silentMs = 0;
      replica.receive(bytes, performance.now());
    });
    room.onMessage<Uint8Array>(MESSAGE.talk, (bytes) => {
      const reply = readReply(bytes);
      if (reply && room === this.room) this.hear(reply);
    });
    room.onStateChange((state) => {
      if (room !== this.room) return;
      if (playableInRoom(state.chamber) || isCustomLevel(state.chamber)) this.lobby.value = state.toJSON();
      else this.endOrRejoin(UNKNOWN_CHAMBER);
    });
    room.onLeave((code) => room === this.room && this.endOrRejoin(dismissalIn(code)));
    return replica;
  }

  private endOrRejoin(trouble: Trouble | null): void {
    if (trouble === null) {
      this.rejoin();
      return;
    }
    this.hangUp();
    this.trouble.value = trouble;
  }

  private rejoin(): void {
    this.hangUp();
    this.status.value = 'rejoining';
    this.timer = setTimeout(() => this.attempt(), this.backoffMs);
    this.backoffMs = Math.min(2 * this.backoffMs, BACKOFF_MS.longest);
  }

  private attempt(): void {
    const { claim } = this;
    this.timer = setTimeout(() => this.rejoin(), ATTEMPT_MS);
    joinRoom(this.code, claim).then(
      (room) => {
        if (claim !== this.claim) {
          void room.leave(this.isClosed);
          return;
        }
        clearTimeout(this.timer);
        this.replica = this.listenTo(room);
      },
      (error: unknown) => claim === this.claim && this.endOrRejoin(refusalIn(error, ROOM_CLOSED)),
    );
  }
}
