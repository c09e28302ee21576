import { type Client, CloseCode, type Delayed, Room, type RoomException, ServerError } from '@colyseus/core';
import { chamberAt, isFinished, isNextChamberDue } from '@throughline/campaign';
import { Authority, type Connection, GAME_VERSION, MESSAGE, REFUSAL } from '@throughline/netcode';
import { MAX_SEATS, TICK_RATE } from '@throughline/sim';
import type { Logger } from 'pino';
import { writeFaultReport } from './fault-report.ts';
import { LobbyState, PlayerState } from './lobby-state.ts';
import { releaseCode, reserveCode } from './room-codes.ts';

/** Milliseconds for which an empty room keeps its code and its chamber, so that a reload doesn't kill the link. */
const EMPTY_ROOM_MS = 5 * 60_000;

/** Milliseconds after which a request to restart lapses, so that ignoring it is a way to say no. */
const VOTE_MS = 15_000;

/** Ten times what a player sends, which leaves room for the burst after a stall. */
const MAX_MESSAGES_PER_SECOND = 10 * TICK_RATE;

/** One game: seats players, gives the `Authority` its time and sockets, and moves on through the campaign. */
export abstract class GameRoom extends Room<{ state: LobbyState }> {
  protected abstract readonly host: { readonly log: Logger; readonly dataDir: string };
  override state = new LobbyState({ chamber: 0 });
  override autoDispose = false;
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
  private readonly game = new Authority(chamberAt(0).level);
  private readonly connections = new Map<Client, Connection>();
  private voteTimer: Delayed | null = null;
  private emptyMs = 0;
  private isClosing = false;

  static override async onAuth(_token: string, options: { version?: unknown } | null): Promise<boolean> {
    // A program that only reads the lobby predicts nothing, and need not name a version.
    if ((options?.version ?? GAME_VERSION) === GAME_VERSION) return true;
    throw new ServerError(REFUSAL.version, 'This page is from another version of the game; reload it.');
  }

  override async onCreate(): Promise<void> {
    this.roomId = await reserveCode(this.presence);
    await this.setPrivate(true);
    this.onMessageBytes<Uint8Array>(MESSAGE.stream, (client, bytes) => this.connections.get(client)?.receive(bytes));
    this.onMessage(MESSAGE.restart, (client, wanted) => this.vote(client, wanted === true));
    this.setFixedTimestep(({ dtMs }) => this.tick(dtMs), TICK_RATE);
    // Patches follow the frames from the same timer. Set any earlier, this would starve the fixed timestep.
    this.patchRate = null;
    this.host.log.info({ room: this.roomId }, 'Room opened');
  }

  override onJoin(client: Client): void {
    const taken = [...this.state.players.values()].map(({ seat }) => seat);
    const seat = Array.from({ length: MAX_SEATS }).findIndex((_, free) => !taken.includes(free));
    if (seat < 0) throw new ServerError(REFUSAL.full, `This room is full; it seats ${MAX_SEATS}.`);
    this.state.players.set(
      client.sessionId,
      new PlayerState({ seat, name: `Player ${seat + 1}`, wantsRestart: false }),
    );
    const send = (bytes: Uint8Array): void => client.sendBytes(MESSAGE.stream, bytes);
    this.connections.set(client, this.game.connect(seat, send));
  }

  override onLeave(client: Client): void {
    this.connections.get(client)?.close();
    this.connections.delete(client);
    const seat = this.state.players.get(client.sessionId)?.seat;
    if (seat !== undefined) this.game.command({ type: 'leave', seat });
    // Leaving is not agreeing: it may be only a reload.
    if (this.state.players.delete(client.sessionId)) this.clearVotes();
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
    const isEmpty = this.connections.size === 0 && this.game.state.robots.length === 0;
    this.emptyMs = isEmpty ? this.emptyMs + ms : 0;
    if (this.emptyMs > EMPTY_ROOM_MS) this.close(CloseCode.CONSENTED);
    if (isEmpty) return;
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
    const player = this.state.players.get(client.sessionId);
    if (player === undefined) return;
    player.wantsRestart = wantsRestart;
    this.voteTimer?.clear();
    this.voteTimer = this.clock.setTimeout(() => this.clearVotes(), VOTE_MS);
    if (![...this.state.players.values()].every((voter) => voter.wantsRestart)) return;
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
