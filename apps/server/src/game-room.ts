import { type Client, CloseCode, type Delayed, Room, type RoomException, ServerError } from '@colyseus/core';
import { FIRST_CO_OP_CHAMBER, type Playable } from '@throughline/campaign';
import { Authority, DISMISSAL, MESSAGE } from '@throughline/netcode';
import { TICK_RATE } from '@throughline/sim';
import type { Logger } from 'pino';
import { Repertoire } from './custom-levels.ts';
import { writeFaultReport } from './fault-report.ts';
import { readJoinRequest } from './join-request.ts';
import type { Rations } from './load/ration.ts';
import { TooHeavy } from './load/watchdog.ts';
import { LobbyState } from './lobby-state.ts';
import type { Archive } from './replays/archive.ts';
import { Recording } from './replays/recording.ts';
import { releaseCode, reserveCode } from './room-codes.ts';
import { RoomTalk } from './room-talk.ts';
import { Seats } from './seats.ts';

/** Milliseconds for which an empty room keeps its code and its chamber, so that a reload doesn't kill the link. */
const EMPTY_ROOM_MS = 5 * 60_000;

/** Milliseconds after which a vote lapses, so that ignoring it is a way to say no. */
const VOTE_MS = 15_000;

/** Ten times what a player sends, which leaves room for the burst after a stall. */
const MAX_MESSAGES_PER_SECOND = 10 * TICK_RATE;

/** One game: seats players, gives the `Authority` its time and sockets, and goes to the chambers that they vote for. */
export abstract class GameRoom extends Room<{ state: LobbyState }> {
  protected abstract readonly host: {
    readonly log: Logger;
    readonly dataDir: string;
    readonly rejoinSeconds: number;
    readonly archive: Archive;
    readonly levels: readonly Playable[];
    readonly rations: Rations;
  };
  override state = new LobbyState({ chamber: FIRST_CO_OP_CHAMBER.id, isPublic: false, replayId: '' });
  override autoDispose = false;
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
  private readonly game = new Authority(FIRST_CO_OP_CHAMBER.level);
  /** Made in `onCreate`, once the room has its code. */
  private seats!: Seats;
  private repertoire!: Repertoire;
  private offer!: ReturnType<Rations['forRoom']>;
  private talk!: RoomTalk;
  private recording!: Recording;
  private voteTimer: Delayed | null = null;
  private emptyMs = 0;
  private isClosing = false;

  /** Refuses before a room is made or a socket opened. */
  static override async onAuth(_token: string, options: unknown): Promise<boolean> {
    readJoinRequest(options);
    return true;
  }

  override async onCreate(options: unknown): Promise<void> {
    this.repertoire = new Repertoire(this.host.levels, options);
    this.offer = this.host.rations.forRoom();
    if (this.repertoire.own) this.goTo(this.repertoire.own);
    this.roomId = await reserveCode(this.presence);
    await this.setPrivate(true);
    const log = this.host.log.child({ room: this.roomId });
    this.seats = new Seats(this.game, this.state.players, 1000 * this.host.rejoinSeconds, log);
    this.talk = new RoomTalk(this.game, this.seats);
    this.recording = new Recording(this.game, this.state, this.host.archive, log);
    this.onMessageBytes<Uint8Array>(MESSAGE.talk, (client, bytes) => this.talk.hear(client, bytes));
    this.onMessageBytes<Uint8Array>(MESSAGE.stream, (client, bytes) => this.seats.seatOf(client)?.line?.receive(bytes));
    this.onMessageBytes<Uint8Array>(MESSAGE.vote, (client, bytes) => this.vote(client, Buffer.from(bytes).toString()));
    this.onMessageBytes<Uint8Array>(MESSAGE.hidden, (client, [isHidden]) => {
      const line = this.seats.seatOf(client)?.line;
      if (line) line.isHidden = isHidden === 1;
    });
    this.setFixedTimestep(({ dtMs }) => this.tick(dtMs), TICK_RATE);
    // Patches follow the frames from the same timer. Set any earlier, this would starve the fixed timestep.
    this.patchRate = null;
    log.info('Room opened');
  }

  override onJoin(client: Client, options: unknown): void {
    this.seats.join(client, readJoinRequest(options));
    this.talk.welcome(client);
  }

  override onLeave(client: Client, code?: number): void {
    // Leaving is not agreeing: it may be only a reload.
    if (this.seats.leave(client, code === CloseCode.CONSENTED)) this.clearVotes();
  }

  override async onDispose(): Promise<void> {
    // A room whose level was refused never opened.
    if (this.repertoire === undefined) return;
    await this.recording.finish();
    await releaseCode(this.presence, this.roomId);
    this.host.log.info({ room: this.roomId }, 'Room closed');
  }

  /** A fault ends this room and no other. */
  override onUncaughtException(exception: RoomException): void {
    const fault = exception.cause as Error;
    if (fault instanceof ServerError || this.isClosing) return;
    const { log, dataDir } = this.host;
    if (fault instanceof TooHeavy) {
      log.warn({ room: this.roomId }, 'Room closed, since its level was too heavy');
      this.close(DISMISSAL.tooHeavy);
      return;
    }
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
    this.offer(() => {
      const from = this.game.state;
      this.game.tick(this.repertoire.stepperFor(this.state.chamber));
      this.recording.follow(from);
    });
    this.broadcastPatch();
  }

  /** Anything but the id of a chamber or sandbox that a room can play takes the player's vote back. */
  private vote(client: Client, id: string): void {
    const player = this.seats.seatOf(client)?.player;
    if (player === undefined || player.isSecond) return;
    player.vote = this.repertoire.find(id)?.id ?? '';
    this.voteTimer?.clear();
    // In a solved chamber there is no play to go back to, so a vote waits for those who are still reading their result.
    this.voteTimer = this.clock.setTimeout(() => this.game.state.solvedTick === null && this.clearVotes(), VOTE_MS);
  }

  /** On every tick, because a vote is also carried when the grace of the last player who hasn't agreed runs out. */
  private countVotes(): void {
    const { voters } = this.seats;
    const chamber = this.repertoire.find(voters[0]?.vote);
    if (chamber === undefined || voters.some(({ vote }) => vote !== chamber.id)) return;
    if (chamber.id === this.state.chamber) this.game.command({ type: 'restart' });
    else this.goTo(chamber);
    this.clearVotes();
  }

  private goTo({ id, level }: Playable): void {
    this.game.load(level);
    this.state.chamber = id;
  }

  private clearVotes(): void {
    for (const player of this.state.players.values()) player.vote = '';
  }

  private close(code: number): void {
    this.isClosing = true;
    void this.disconnect(code);
  }
}
