import type { EventEmitter } from 'node:events';
import { type Client, CloseCode, type RoomException, ServerError } from '@colyseus/core';
import { FIRST_CO_OP_CHAMBER, type Playable } from '@throughline/campaign';
import { Authority, CLOSED_BY_ADMIN, DISMISSAL, MESSAGE, NEW_LOBBY, REFUSAL, readRequest } from '@throughline/netcode';
import { ScheduledRoom } from '../infra/load/scheduled-room.ts';
import { LevelCatalog } from '../levels/level-catalog.ts';
import { TakenRoom } from '../saved/room-save.ts';
import { EditingCatalog } from './editing/editing-catalog.ts';
import { reportFault } from './faults.ts';
import { handleJoin, handleLeave } from './join-and-leave.ts';
import {
  type ClientIdentity,
  documentToEdit,
  isQuickMatch,
  type JoinContext,
  readJoinRequest,
} from './join-request.ts';
import { keepListed } from './listing.ts';
import { LobbyState } from './lobby-state.ts';
import { createParts, type RoomParts, type RoomServices } from './parts.ts';
import { previewOf, type RoomPreview } from './preview.ts';
import { handleRequest } from './requests.ts';
import { reserveCode, reserveCodeOf } from './room-codes.ts';
import { restore } from './snapshot.ts';
import { changeLevel, isEmpty, isIdle, isPaused, tickRoom, UPDATE_MS, updateRoom } from './tick.ts';

/** Connects Colyseus's hooks to the parts of a room, and closes the room. */
export abstract class GameRoom extends ScheduledRoom<LobbyState> {
  protected abstract readonly services: RoomServices;
  override state = new LobbyState({ ...NEW_LOBBY, chamber: FIRST_CO_OP_CHAMBER.id });
  override autoDispose = false;
  private readonly game = new Authority(FIRST_CO_OP_CHAMBER.level);
  /** Null until the room has opened. A room whose level is refused never does. */
  private parts: RoomParts | null = null;
  private isListed: () => boolean = () => false;
  private emptyTimer: NodeJS.Timeout | undefined;
  private returnTimer: NodeJS.Timeout | undefined;
  private isClosing = false;

  /** Refuses bad options before a room is made or a socket opened. The result goes to `onJoin`, in any process. */
  static override async onAuth(_token: string, options: unknown, context: JoinContext): Promise<{ address: string }> {
    // The version that counts is that of the room's own process, which `onJoin` checks.
    readJoinRequest(context.mayBeElsewhere ? { ...Object(options), version: undefined } : options);
    return { address: String(context.ip) };
  }

  override async onCreate(options: unknown): Promise<void> {
    // A client's options are JSON, so they can't pass for a saved room.
    const taken: TakenRoom | null = Object(options).taken instanceof TakenRoom ? Object(options).taken : null;
    const { levels, workshop } = this.services;
    const documentId = taken ? taken.room.documentId : documentToEdit(options);
    const playing = (): LevelCatalog =>
      taken ? LevelCatalog.restore(levels, taken.upload, workshop) : new LevelCatalog(levels, options, workshop);
    const catalog = documentId ? new EditingCatalog(documentId) : playing();
    const opening = taken || documentId ? undefined : await catalog.openingLevel(options);
    this.roomId = taken?.code ?? (await (documentId ? reserveCodeOf(documentId) : reserveCode()));
    // A level that is edited together always asks for the same code.
    if (this.services.closedRooms.codes.has(this.roomId)) throw new ServerError(REFUSAL.level, CLOSED_BY_ADMIN);
    const parts = createParts(this, this.game, catalog, this.services, taken);
    this.parts = parts;
    if (taken) this.resume(parts, taken);
    else this.begin(parts, options, opening);
    this.isListed = keepListed(this, parts);
    this.onMessageBytes<Uint8Array>(MESSAGE.request, (client, bytes) => {
      const request = readRequest(bytes);
      if (request) handleRequest(parts, client, request);
    });
    this.wake(parts);
  }

  /** Called by quick match, which may be in another process. Returns whether a seat was reserved. */
  reserveQuickMatchSeat(identity: ClientIdentity): boolean {
    if (this.parts === null || this.isClosing || this.parts.access.isBanned(identity)) return false;
    return this.parts.quickMatchSeats.tryReserve(identity);
  }

  /** Called for a link's preview, perhaps from another process. */
  async preview(withLevel: boolean): Promise<RoomPreview | null> {
    return this.parts && !this.isClosing ? previewOf(this.parts, withLevel) : null;
  }

  override async onJoin(client: Client, options: unknown, { address }: { address: string }): Promise<void> {
    if (this.parts === null) throw new Error('A client joined a room that has not opened.');
    await handleJoin(this.parts, client, readJoinRequest(options), address);
    this.wake(this.parts);
  }

  override onLeave(client: Client, code?: number): void {
    if (this.parts) handleLeave(this.parts, client, code, this.isClosing);
  }

  /** Sends everyone away at the host's command. The room's files are kept for a while, so that this can be undone. */
  closeByAdmin(): Promise<unknown> {
    void this.parts?.save.setAside((folder) => this.services.closedRooms.keep(folder));
    return this.disconnect(DISMISSAL.byAdmin);
  }

  /** Disposes at once. Colyseus would wait for anyone who has a seat reservation, and leave the replay unfinished. */
  override disconnect(code?: number): Promise<unknown> {
    this.isClosing = true;
    this.stopTicking();
    void (code === CloseCode.SERVER_SHUTDOWN ? this.parts?.save.handOver() : this.parts?.save.remove());
    const disposed = super.disconnect(code);
    (Reflect.get(this, '_events') as EventEmitter).emit('dispose');
    return disposed;
  }

  override async onDispose(): Promise<void> {
    this.stopTicking();
    clearTimeout(this.emptyTimer);
    clearTimeout(this.returnTimer);
    if (this.parts) this.services.capacity.remove(this.parts.load);
    await Promise.all([this.parts?.recording.finish(), this.parts?.save.remove()]);
    this.parts?.log.info('Room closed');
  }

  /** A fault ends this room and no other. A `ServerError` is only a refused client. */
  override onUncaughtException(exception: RoomException): void {
    const fault = exception.cause as Error;
    if (fault instanceof ServerError || this.isClosing) return;
    void this.disconnect(reportFault(this.services, this.roomId, this.game, fault));
  }

  private begin(parts: RoomParts, options: unknown, opening: Playable | undefined): void {
    if (opening) changeLevel(parts, opening);
    this.state.isPublic = isQuickMatch(options);
    if (this.state.isPublic) parts.quickMatchSeats.reserve(readJoinRequest(options).identity);
    parts.log.info('Room opened');
  }

  /** The room waits for its players, at no cost, for as long as seats are held. */
  private resume(parts: RoomParts, { room }: TakenRoom): void {
    const isSameGame = restore(parts, room);
    parts.save.markSaved();
    this.returnTimer = setTimeout(() => {
      parts.seats.isWaiting = false;
      this.wake(parts);
    }, 1000 * this.services.rejoinSeconds);
    parts.log.info({ restarted: !isSameGame }, 'Room restored');
  }

  /** Has the room take turns, until one finds nothing left to do. */
  private wake(parts: RoomParts): void {
    if (this.isClosing) return;
    let waitedMs = 0;
    // The first turn is an update, so that an empty room takes no second, and admission learns at once of a newcomer.
    let dueMs = 0;
    this.startTicking(this.services.scheduler, {
      begin: (ms) => {
        waitedMs += ms;
        if (waitedMs < dueMs) return;
        updateRoom(parts, waitedMs);
        waitedMs = 0;
        dueMs = UPDATE_MS;
      },
      tick: (lateMs) => parts.save.mayRun && tickRoom(parts, lateMs),
      end: () => {
        this.game.flush();
        if (waitedMs > 0) return;
        parts.load.update(isPaused(parts), this.clients.length);
        this.closeIfLongEmpty(parts);
        if (isIdle(parts) && this.isListed()) this.stopTicking();
      },
    });
  }

  private closeIfLongEmpty(parts: RoomParts): void {
    if (!isEmpty(parts)) {
      clearTimeout(this.emptyTimer);
      this.emptyTimer = undefined;
    } else if (this.emptyTimer === undefined) {
      // Whoever created the room may still be on their way in.
      const leastSeconds = this.game.state.tick === 0 ? this.seatReservationTimeout : 0;
      const close = (): void => {
        this.emptyTimer = undefined;
        if (isEmpty(parts)) void this.disconnect(CloseCode.CONSENTED);
      };
      this.emptyTimer = setTimeout(close, 1000 * Math.max(this.services.emptyRoomSeconds, leastSeconds));
    }
  }
}
