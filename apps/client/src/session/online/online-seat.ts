import type { Room } from '@colyseus/sdk';
import {
  CHAMBERS,
  isChamber,
  type Playable,
  playersOf,
  ROOM_PLAYABLES,
  SANDBOXES,
  type Score,
} from '@throughline/campaign';
import { type LinkStats, type LobbyPlayer, parseWorkshopLevelId, type SeatClaim } from '@throughline/netcode';
import { type GameEvent, IDLE, type Input, type Moment, type State, TICK_RATE } from '@throughline/sim';
import type { Controls } from '../../engine/input/controls.ts';
import type { Game } from '../game.ts';
import { Talk } from '../talk/talk.ts';
import type { ConnectionHooks } from './room-connection.ts';
import { RoomMatch } from './room-match.ts';
import { RoomNotices } from './room-notices.ts';
import { RoomVotes } from './room-votes.ts';
import { SeatConnection } from './seat-connection.ts';
import { SecondRobot } from './second-robot.ts';
import { Waiting } from './waiting.ts';

/** Ticks into a ranked run within which its first frame starts it again. After that, the page has only been reloaded. */
const LOADING_TICKS = 10 * TICK_RATE;

/** A seat in a room, as a source of scenes. It runs the seat's connections, and holds a part for each other job. */
export class OnlineSeat implements Game {
  readonly kind = 'room';
  /** The connection to the player's own seat, whichever robot they are steering. It has the lobby, and sends requests. */
  readonly room: SeatConnection;
  readonly talk: Talk;
  readonly match: RoomMatch;
  readonly votes: RoomVotes;
  readonly notices: RoomNotices;
  readonly secondRobot: SecondRobot;
  readonly waiting: Waiting;
  /** The connection that gets the controls and is drawn. */
  private steered: SeatConnection;
  private hasShownGame = false;

  constructor(
    joined: Room,
    claim: SeatClaim,
    private readonly controls: Controls,
    hooks?: ConnectionHooks,
  ) {
    const room = this.connect(joined, claim, hooks);
    this.room = room;
    this.steered = room;
    this.talk = new Talk(
      // Only a gesture is ever made in the second robot's name.
      (seat, request) => (this.connections.find((one) => one.seat === seat) ?? room).send(request),
      (seat) => seat === room.seat,
      (seat) => room.nameOf(seat),
      () => room,
    );
    this.match = new RoomMatch(room);
    this.votes = new RoomVotes(room, this.match);
    this.notices = new RoomNotices(room, this.talk);
    this.secondRobot = new SecondRobot(room, claim, this.notices, (...joining) => this.connect(...joining));
    this.waiting = new Waiting(room, this.match, controls);
  }

  get standIn(): Game | null {
    return this.waiting.game.value;
  }

  /** Whether the player can take a second seat. One who is waiting has both robots already. */
  get canTakeBoth(): boolean {
    return this.secondRobot.canTake && this.standIn === null;
  }

  get seat(): number | null {
    return this.steered.seat;
  }

  get seats(): readonly number[] {
    return this.seat === null ? [] : [this.seat];
  }

  get named(): readonly LobbyPlayer[] {
    return this.room.players.value;
  }

  /** Open only while every connection is. */
  get status(): SeatConnection['status']['value'] {
    return this.connections.map(({ status }) => status.value).find((status) => status !== 'open') ?? 'open';
  }

  stats(now: number): LinkStats {
    return this.steered.replica.stats(now);
  }

  get playing(): Playable {
    return this.match.playing;
  }

  get score(): Score | null {
    return this.match.score;
  }

  get playables(): readonly Playable[] {
    return [...(this.isOnSoloChamber ? [...CHAMBERS, ...SANDBOXES] : ROOM_PLAYABLES), ...this.match.customLevels];
  }

  /** Whether it is a locked room of one, on a level that one robot can be ranked on. */
  get isRankedSolo(): boolean {
    const isAlone = this.room.lobby.value.isLocked && this.room.players.value.length === 1;
    return isAlone && (this.isOnSoloChamber || parseWorkshopLevelId(this.playing.id) !== null);
  }

  get isLatecomer(): boolean {
    return this.match.isLatecomer;
  }

  get replayId(): string {
    return this.match.replayId;
  }

  get canSwap(): boolean {
    return this.secondRobot.isTaken;
  }

  choose(playable: Playable): void {
    this.votes.choose(playable);
  }

  pick(playable: Playable): void {
    this.votes.pick(playable);
  }

  answerOrRestart(): void {
    if (this.votes.proposer) this.votes.answer();
    else this.restart();
  }

  restart(): void {
    this.votes.choose(this.playing);
  }

  swap(): void {
    const second = this.secondRobot.connection.value;
    if (second !== null && second.seat !== null) this.steered = this.steered === second ? this.room : second;
  }

  update(now: number): void {
    this.secondRobot.update();
    if (!this.secondRobot.isTaken) this.steered = this.room;
    // The connections share one budget of processor time, so the one that is drawn goes first.
    for (const connection of new Set([this.steered, ...this.connections])) connection.update(now);
    if (['rejoining', 'restarting'].includes(this.room.status.value)) this.talk.restoreUnsent();
    this.notices.update();
    this.match.update();
    this.waiting.update(now);
    if (!this.hasShownGame) this.restartIfLoadedLate(now);
  }

  moment(now: number): Moment | null {
    return this.steered.moment(now) ?? this.room.moment(now);
  }

  takeEvents(): GameEvent[] {
    // Both connections see every event, and a swap must not play the other's backlog.
    for (const connection of this.connections) if (connection !== this.steered) connection.replica.takeEvents();
    return this.steered.replica.takeEvents();
  }

  close(): void {
    this.room.leave();
    this.secondRobot.close();
    this.waiting.close();
  }

  /** A room's clock starts before the page has loaded the game, which would spoil a ranked run's first attempt. */
  private restartIfLoadedLate(now: number): void {
    const scene = this.room.moment(now)?.after;
    if (scene === undefined) return;
    this.hasShownGame = true;
    if (this.isRankedSolo && scene.solvedTick === null && scene.tick - scene.startTick < LOADING_TICKS) this.restart();
  }

  private get isOnSoloChamber(): boolean {
    return isChamber(this.playing) && playersOf(this.playing) === 1;
  }

  private get connections(): SeatConnection[] {
    const second = this.secondRobot.connection.value;
    return second ? [this.room, second] : [this.room];
  }

  private connect(joined: Room, claim: SeatClaim, hooks?: ConnectionHooks): SeatConnection {
    const read = (state: State, seat: number, aim: number): Input =>
      connection === this.steered && this.standIn === null && connection.lobby.value.mode !== 'edit'
        ? this.controls.read(state, seat, aim)
        : { ...IDLE, aim };
    const connection: SeatConnection = new SeatConnection(
      joined,
      claim,
      read,
      (event) => this.talk.receive(event, performance.now()),
      hooks,
    );
    return connection;
  }
}
