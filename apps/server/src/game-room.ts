import { type Client, CloseCode, type Delayed, Room, type RoomException, ServerError } from '@colyseus/core';
import { chamberAt, isFinished, isNextChamberDue } from '@throughline/campaign';
import { Authority, MESSAGE } from '@throughline/netcode';
import { TICK_RATE } from '@throughline/sim';
import type { Logger } from 'pino';
import { writeFaultReport } from './fault-report.ts';
import { readJoinRequest } from './join-request.ts';
import { LobbyState } from './lobby-state.ts';
import { releaseCode, reserveCode } from './room-codes.ts';
import { Seats } from './seats.ts';

/** Milliseconds for which an empty room keeps its code and its chamber, so that a reload doesn't kill the link. */
const EMPTY_ROOM_MS = 5 * 60_000;

/** Milliseconds after which a request to restart lapses, so that ignoring it is a way to say no. */
const VOTE_MS = 15_000;

/** Ten times what a player sends, which leaves room for the burst after a stall. */
const MAX_MESSAGES_PER_SECOND = 10 * TICK_RATE;

/** One game: seats players, gives the `Authority` its time and sockets, and moves on through the campaign. */
export abstract class GameRoom extends Room<{ state: LobbyState }> {
  protected abstract readonly host: { readonly log: Logger; readonly dataDir: string; readonly rejoinSeconds: number };
  override state = new LobbyState({ chamber: 0 });
  override autoDispose = false;
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
  private readonly game = new Authority(chamberAt(0).level);
  /** Made in `onCreate`, once the room has its code. */
  private seats!: Seats;
  private voteTimer: Delayed | null = null;
  private emptyMs = 0;
  private isClosing = false;

  /** Refuses before a room is made or a socket opened. */
  static override async onAuth(_token: string, options: unknown): Promise<boolean> {
    readJoinRequest(options);
    return true;
  }

  override async onCreate(): Promise<void> {
    this.roomId = await reserveCode(this.presence);
    await this.setPrivate(true);
    const log = this.host.log.child({ room: this.roomId });
    this.seats = new Seats(this.game, this.state.players, 1000 * this.host.rejoinSeconds, log);
    this.onMessageBytes<Uint8Array>(MESSAGE.stream, (client, bytes) => this.seats.seatOf(client)?.line?.receive(bytes));
    this.onMessage(MESSAGE.restart, (client, wanted) => this.vote(client, wanted === true));
    this.setFixedTimestep(({ dtMs }) => this.tick(dtMs), TICK_RATE);
    // Patches follow the frames from the same timer. Set any earlier, this would starve the fixed timestep.
    this.patchRate = null;
    log.info('Room opened');
  }

  override onJoin(client: Client, options: unknown): void {
    this.seats.join(client, readJoinRequest(options));
  }

  override onLeave(client: Client, code?: number): void {
    // Leaving is not agreeing: it may be only a reload.
    if (this.seats.leave(client, code === CloseCode.CONSENTED)) this.clearVotes();
  }

  override async onDispose(): Promise<void> {
    await releaseCode(this.presence, this.roomId);
    this.host.log.info({ room: this.roomId }, 'Room closed');
  }

  /** A fault ends this room and no other. */
  override onUncaughtException(exception: RoomException): void {
    const fault = exception.cause as Error;
    if (fault instanceof ServerError || this.isClosing) return;
    const { log, dataDir } = this.host;
    log.error({ room: this.roomId, err: fault }, 'Room failed');
    writeFaultReport(dataDir, this.roomId, this.game, fault).then(
      (path) => log.error({ room: this.roomId, path }, 'Saved a report of the fault'),
      (err: unknown) => log.error({ room: this.roomId, err }, 'Could not save a report of the fault'),
    );
    this.close(CloseCode.WITH_ERROR);
  }

  private tick(ms: number): void {
    if (this.isClosing) return;
    // An empty room stands still, once the last robot has left.
    const isEmpty = this.seats.isEmpty && this.game.state.robots.length === 0;
    this.emptyMs = isEmpty ? this.emptyMs + ms : 0;
    if (this.emptyMs > EMPTY_ROOM_MS) this.close(CloseCode.CONSENTED);
    if (isEmpty) return;
    this.seats.watch(ms);
    this.countVotes();
    this.game.tick();
    if (isNextChamberDue(this.state.chamber, this.game.state)) this.enter(this.state.chamber + 1);
    this.broadcastPatch();
  }

  private enter(chamber: number): void {
    this.state.chamber = chamber;
    this.game.load(chamberAt(chamber).level);
    this.clearVotes();
  }

  private vote(client: Client, wantsRestart: boolean): void {
    const player = this.seats.seatOf(client)?.player;
    if (player === undefined || player.isSecond) return;
    player.wantsRestart = wantsRestart;
    this.voteTimer?.clear();
    this.voteTimer = this.clock.setTimeout(() => this.clearVotes(), VOTE_MS);
  }

  /** On every tick, because a vote is also carried when the grace of the last player who hasn't agreed runs out. */
  private countVotes(): void {
    const { voters } = this.seats;
    if (voters.length === 0 || !voters.every((voter) => voter.wantsRestart)) return;
    if (isFinished(this.state.chamber, this.game.state)) this.enter(0);
    else this.game.command({ type: 'restart' });
    this.clearVotes();
  }

  private clearVotes(): void {
    for (const player of this.state.players.values()) player.wantsRestart = false;
  }

  private close(code: number): void {
    this.isClosing = true;
    void this.disconnect(code);
  }
}
