import type { Room } from '@colyseus/sdk';
import { computed, signal } from '@preact/signals';
import { type EditEvent, EditorLink, readEditEvent } from '@throughline/collab';
import {
  type Cursor,
  MESSAGE,
  REFUSAL,
  Rejoiner,
  type RoomRequest,
  type SeatClaim,
  writeRequest,
} from '@throughline/netcode';
import type { Controls } from '../../../engine/input/controls.ts';
import { randomToken } from '../../../lib/random-token.ts';
import { type ConnectionError, explainRefusal, noSuchRoom } from '../../../session/connection-error.ts';
import { reconnectTokenFor } from '../../../session/online/credentials.ts';
import { type JoinAs, joinRoom } from '../../../session/online/join-room.ts';
import { OnlineSeat } from '../../../session/online/online-seat.ts';
import type { KeptCopy } from './kept-copy.ts';

interface Listener {
  onEvent(event: EditEvent): void;
  onStream(bytes: Uint8Array): void;
  /** The room had closed, and this page has opened it again. */
  onReopen(): void;
}

const sendOn = (room: Room, request: RoomRequest): void =>
  void (room.connection.isOpen && room.sendBytes(MESSAGE.request, writeRequest(request)));

/** A page's place in the room that edits a level. It keeps trying to get one, and keeps the level in step while it has. */
export class EditingRoom {
  /** Null until the first join. From then on it rejoins by itself. */
  readonly seat = signal<OnlineSeat | null>(null);
  /** The seat's number. It comes with the game's state, which may be after the lobby, and may change with a rejoin. */
  readonly ownSeat = signal<number | null>(null);
  /** By seat. */
  readonly cursors = signal<Readonly<Record<number, Cursor>>>({});
  /** Whether an attempt at the first join has failed. */
  readonly isUnreachable = signal(false);
  /** Why the room takes no more of this page's edits. */
  readonly refusal = signal<string | null>(null);
  private readonly joinError = signal<ConnectionError | null>(null);
  /** Set once the page has stopped trying. */
  readonly error = computed(() => this.joinError.value ?? this.seat.value?.room.connectionError.value ?? null);
  private link: EditorLink | null = null;
  private sentCursor = '';
  private readonly firstJoin: Rejoiner<Room>;

  constructor(
    private readonly copy: KeptCopy,
    controls: Controls,
    private readonly listener: Listener,
  ) {
    const pass = reconnectTokenFor(copy.code);
    const claim: SeatClaim = { pass, page: randomToken(), attempt: 0, isSecond: false };
    const sit = (room: Room): void => {
      const hooks = { rejoin: (joinAs: JoinAs) => this.join(joinAs), onSocket: (next: Room) => this.listenTo(next) };
      this.seat.value = new OnlineSeat(room, claim, controls, hooks);
    };
    this.firstJoin = new Rejoiner<Room>({
      join: () => this.join({ claim }),
      onJoin: sit,
      discard: (room) => void room.leave(false),
      onRefusal: (error) => {
        this.joinError.value = explainRefusal(error, noSuchRoom(copy.code));
      },
      setTimer: (action, ms) => clearTimeout.bind(null, setTimeout(action, ms)),
    });
    this.firstJoin.start();
  }

  /** Whether edits are passing both ways. */
  get isLive(): boolean {
    const isOpen = this.seat.value?.room.status.value === 'open' && this.error.value === null;
    return isOpen && this.ownSeat.value !== null && this.refusal.value === null && this.link?.isWelcome === true;
  }

  /** Whether the room has all of this page's edits. */
  get isSettled(): boolean {
    return this.link?.isSettled ?? false;
  }

  update(now: number): void {
    this.seat.value?.update(now);
    this.ownSeat.value = this.seat.value?.room.seat ?? null;
  }

  /** Sends it if it has changed. */
  showCursor(cursor: Cursor): void {
    const text = JSON.stringify(cursor);
    if (text === this.sentCursor || !this.isLive) return;
    this.sentCursor = text;
    this.seat.value?.room.send({ type: 'cursor', cursor });
  }

  close(): void {
    this.firstJoin.stop();
    this.link?.close();
    this.seat.value?.close();
  }

  private async join(joinAs: JoinAs): Promise<Room> {
    const { code, documentId: edit, level, wasGuarded } = this.copy;
    try {
      return await joinRoom(code, { ...joinAs, edit });
    } catch (error) {
      const isClosed = Object(error).code === REFUSAL.noRoom;
      this.isUnreachable.value = !isClosed;
      if (!isClosed || level.isEmpty) throw error;
    }
    const room = await joinRoom(null, { ...joinAs, edit });
    // The password and the kicks went with the old room. This arrives before the level does.
    if (wasGuarded) sendOn(room, { type: 'lock', isLocked: true });
    this.listener.onReopen();
    return room;
  }

  private listenTo(room: Room): void {
    const link = new EditorLink(this.copy.level.doc, (request) => sendOn(room, request));
    this.link?.close();
    [this.link, this.sentCursor, this.cursors.value, this.refusal.value] = [link, '', {}, null];
    room.onMessage<Uint8Array>(MESSAGE.stream, (bytes) => this.listener.onStream(bytes));
    room.onMessage<Uint8Array>(MESSAGE.edit, (bytes) => {
      const event = link === this.link ? readEditEvent(bytes) : null;
      if (event === null) return;
      if (event.type === 'welcome') this.copy.documentId = event.id;
      if (event.type === 'refusal') this.refusal.value = event.text;
      if (event.type === 'cursor') this.cursors.value = { ...this.cursors.value, [event.seat]: event.cursor };
      link.receive(event);
      this.listener.onEvent(event);
    });
  }
}
