import type { EventEmitter } from 'node:events';
import { type AuthContext, type Client, CloseCode, type RoomException, ServerError } from '@colyseus/core';
import { FIRST_CO_OP_CHAMBER, type Playable } from '@throughline/campaign';
import { Authority, DISMISSAL, MESSAGE, NEW_LOBBY, readRequest } from '@throughline/netcode';
import type { Logger } from 'pino';
import { ScheduledRoom } from '../infra/load/scheduled-room.ts';
import type { Scheduler } from '../infra/load/scheduler.ts';
import { TooHeavy } from '../infra/load/watchdog.ts';
import { countTick } from '../infra/metrics.ts';
import { LevelCatalog } from '../levels/level-catalog.ts';
import { Recording } from '../replays/recording.ts';
import type { ReplayStore } from '../replays/replay-store.ts';
import type { ReplaySource } from '../replays/tags.ts';
import { writeFaultReport } from './fault-report.ts';
import { HostRole } from './host-role.ts';
import { isQuickMatch, readJoinRequest, type Visitor } from './join-request.ts';
import { keepListed } from './listing.ts';
import { LobbyState } from './lobby-state.ts';
import { handleRequest } from './requests.ts';
import { RoomAccess } from './room-access.ts';
import { reserveCode } from './room-codes.ts';
import { RoomTalk } from './room-talk.ts';
import { Seats } from './seats.ts';
import { Spectators } from './spectators.ts';
import { Vacancies } from './vacancies.ts';
import { Votes } from './votes.ts';

/** One game: gives the `Authority` its time, and hands each client and message to the part of the room that it is for. */
export abstract class GameRoom extends ScheduledRoom<LobbyState> {
  protected abstract readonly host: {
    readonly log: Logger;
    readonly dataDir: string;
    readonly rejoinSeconds: number;
    readonly emptyRoomSeconds: number;
    readonly replayStore: ReplayStore;
    readonly levels: readonly Playable[];
    readonly scheduler: Scheduler;
  };
  override state = new LobbyState({ ...NEW_LOBBY, chamber: FIRST_CO_OP_CHAMBER.id });
  override autoDispose = false;
  private readonly game = new Authority(FIRST_CO_OP_CHAMBER.level);
  private readonly spectators = new Spectators(this.game.spectatorStream, this.state);
  /** Made in `onCreate`, once the room has its code. */
  private seats!: Seats;
  private catalog!: LevelCatalog;
  private talk!: RoomTalk;
  private recording!: Recording;
  private votes!: Votes;
  private access!: RoomAccess;
  private role!: HostRole;
  private vacancies!: Vacancies;
  private emptyMs = 0;
  private isClosing = false;

  /** Refuses before a room is made or a socket opened. What it returns goes to `onJoin`, in whichever process. */
  static override async onAuth(_token: string, options: unknown, { ip }: AuthContext): Promise<{ address: string }> {
    readJoinRequest(options);
    return { address: String(ip) };
  }

  override async onCreate(options: unknown): Promise<void> {
    this.catalog = new LevelCatalog(this.host.levels, options);
    if (this.catalog.own) this.goTo(this.catalog.own);
    this.roomId = await reserveCode();
    const log = this.host.log.child({ room: this.roomId });
    this.seats = new Seats(this.game, this.state, 1000 * this.host.rejoinSeconds, log);
    this.talk = new RoomTalk(this.game, this.seats, this.spectators);
    this.votes = new Votes(this.game, this.seats, this.state, this.catalog, this.clock);
    const source = (): ReplaySource => ({
      address: this.seats.visitorAt(this.state.host)?.address ?? '',
      room: this.roomId,
    });
    this.recording = new Recording(this.game, this.state, this.host.replayStore, source, log);
    const { state, seats, spectators, votes } = this;
    this.access = new RoomAccess(state, seats, spectators, () => this.recording.cut());
    this.role = new HostRole(state, { seats, spectators, votes, access: this.access }, log);
    this.vacancies = new Vacancies(state, seats, this.access);
    state.isPublic = isQuickMatch(options);
    if (state.isPublic) this.vacancies.promise(readJoinRequest(options).visitor);
    keepListed(this, this.game, this.vacancies, log);
    this.listen();
    this.startTicking(this.host.scheduler, (ms, lateMs) => this.tick(ms, lateMs));
    log.info('Room opened');
  }

  /** For quick match, which may be asking from another process. */
  askForSeat(visitor: Visitor): boolean {
    return !this.isClosing && this.vacancies.ask(visitor);
  }

  override async onJoin(client: Client, options: unknown, { address }: { address: string }): Promise<void> {
    const request = readJoinRequest(options);
    this.vacancies.arrive(request.visitor);
    await this.access.admit(request, address);
    (request.isWatcher ? this.spectators : this.seats).join(client, request, address);
    this.role.follow();
    this.talk.welcome(client);
  }

  override onLeave(client: Client, code?: number): void {
    this.spectators.leave(client, code === CloseCode.CONSENTED);
    const cause = this.isClosing ? 'roomClosed' : code === CloseCode.CONSENTED ? 'left' : 'dropped';
    // Leaving is not agreeing: it may be only a reload.
    if (this.seats.leave(client, cause)) this.votes.clear();
    this.role.follow();
  }

  /** Colyseus would keep a closed room, its replay unfinished, for as long as it holds a place for someone on their way in. */
  override disconnect(code?: number): Promise<unknown> {
    this.isClosing = true;
    const disposed = super.disconnect(code);
    (Reflect.get(this, '_events') as EventEmitter).emit('dispose');
    return disposed;
  }

  override async onDispose(): Promise<void> {
    this.stopTicking();
    // A room whose level was refused never opened.
    if (this.catalog === undefined) return;
    await this.recording.finish();
    this.host.log.info({ room: this.roomId }, 'Room closed');
  }

  /** A fault ends this room and no other. */
  override onUncaughtException(exception: RoomException): void {
    const fault = exception.cause as Error;
    if (fault instanceof ServerError || this.isClosing) return;
    const { log, dataDir } = this.host;
    if (fault instanceof TooHeavy) {
      log.warn({ room: this.roomId }, 'Room closed, since its level was too heavy');
      void this.disconnect(DISMISSAL.tooHeavy);
      return;
    }
    log.error({ room: this.roomId, err: fault }, 'Room failed');
    writeFaultReport(dataDir, this.roomId, this.game, fault).then(
      (path) => log.error({ room: this.roomId, path }, 'Saved a report of the fault'),
      (err: unknown) => log.error({ room: this.roomId, err }, 'Could not save a report of the fault'),
    );
    void this.disconnect(CloseCode.WITH_ERROR);
  }

  private listen(): void {
    const { seats, spectators, talk, votes, role, access } = this;
    this.onMessageBytes<Uint8Array>(MESSAGE.request, (client, bytes) => {
      const request = readRequest(bytes);
      if (request) handleRequest({ seats, talk, votes, role, access }, client, request);
    });
    this.onMessageBytes<Uint8Array>(MESSAGE.stream, (client, bytes) =>
      (seats.seatOf(client)?.line ?? spectators.connectionOf(client))?.receive(bytes),
    );
  }

  private tick(ms: number, lateMs: number): void {
    if (this.isClosing) return;
    // An empty room stands still, once the last robot has left. Watchers neither wake it nor keep it open.
    const isEmpty = this.seats.isEmpty && this.game.state.robots.length === 0;
    this.emptyMs = isEmpty ? this.emptyMs + ms : 0;
    // Whoever created it may still be on their way in.
    const leastSeconds = this.game.state.tick === 0 ? this.seatReservationTimeout : 0;
    if (this.emptyMs > 1000 * Math.max(this.host.emptyRoomSeconds, leastSeconds))
      void this.disconnect(CloseCode.CONSENTED);
    this.spectators.watch(ms);
    if (isEmpty) this.game.rest();
    else this.play(ms, lateMs);
  }

  private play(ms: number, lateMs: number): void {
    const startedAt = performance.now();
    this.seats.watch(ms);
    this.role.follow();
    const chosen = this.votes.count();
    if (chosen?.id === this.state.chamber) this.game.command({ type: 'restart' });
    else if (chosen) this.goTo(chosen);
    const from = this.game.state;
    this.game.tick(this.catalog.stepperFor(this.state.chamber));
    this.recording.follow(from);
    countTick(performance.now() - startedAt, lateMs);
  }

  private goTo({ id, level }: Playable): void {
    this.game.load(level);
    this.state.chamber = id;
  }
}
