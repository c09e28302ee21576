import type { Room } from '@colyseus/sdk';
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import {
  chamberAfter,
  FIRST_CO_OP_CHAMBER,
  isChamber,
  type Playable,
  playableInRoom,
  type Score,
  scoreOf,
} from '@throughline/campaign';
import {
  CUSTOM_LEVEL,
  type LinkStats,
  type Lobby,
  type LobbyPlayer,
  type RoomRequest,
  type SeatClaim,
  seatInCharge,
  tookPart,
} from '@throughline/netcode';
import { type GameEvent, IDLE, type Input, type Moment, robotAt, type State } from '@throughline/sim';
import type { Controls } from '../../engine/input/controls.ts';
import {
  type ConnectionError,
  limitIn,
  NO_ANSWER,
  NO_MATCH,
  noSuchRoom,
  ROOM_CLOSED,
  refusalIn,
} from '../connection-error.ts';
import type { Source } from '../source.ts';
import { Talk } from '../talk/talk.ts';
import { keepPass, passFor, QUICK_MATCH, randomToken } from './credentials.ts';
import { fetchHostedLevels, hostedLevels } from './hosted-levels.ts';
import { MatchHistory } from './match-history.ts';
import { isRoomCode, joinRoom } from './room-connection.ts';
import { SeatConnection } from './seat-connection.ts';

/** Tries at a quick match. Someone with a link may take the promised seat first, or the host may shut the room. */
const QUICK_TRIES = 3;

interface Solve {
  readonly levelName: string;
  readonly tick: number;
  readonly score: Score;
  readonly replayId: string;
}

/** A seat in a room on the server, and the other robot too if its player has taken both. */
export class OnlineSeat implements Source {
  readonly lobby: ReadonlySignal<Lobby>;
  readonly connectionError: ReadonlySignal<ConnectionError | null>;
  /** In order of seat. */
  readonly players = computed(() => Object.values(this.lobby.value.players).sort((a, b) => a.seat - b.seat));
  /** A partner who has gone for good, until the player has decided what to do about it. */
  readonly departed = signal<{ readonly name: string; readonly wasKicked: boolean } | null>(null);
  /** Why the player's last request for both robots failed, until they have read it. */
  readonly whyNotBoth = signal<string | null>(null);
  readonly isTakingBoth = signal(false);
  readonly talk: Talk = new Talk(
    (_, remark) => this.first.say(remark),
    (seat) => seat === this.ownSeat,
    (seat) => this.first.nameOf(seat),
  );
  private readonly first: SeatConnection;
  private readonly notes = new MatchHistory();
  private readonly ownLevel = signal<Playable | null>(null);
  private readonly second = signal<SeatConnection | null>(null);
  private readonly solved = signal<Solve | null>(null);
  /** The line that gets the controls and is drawn. */
  private steered: SeatConnection;
  private known: readonly LobbyPlayer[] = [];
  private knownInCharge: number | null = null;
  private isClosed = false;

  /** Joins the room with this code or any for `QUICK_MATCH`, or with null creates one. */
  static async take(
    code: string | null,
    controls: Controls,
    levelText?: string,
  ): Promise<OnlineSeat | ConnectionError> {
    if (code !== QUICK_MATCH) return OnlineSeat.enter(code, controls, levelText);
    for (let tries = 0; tries < QUICK_TRIES; tries++) {
      const seat = await OnlineSeat.enter(code, controls);
      if (seat instanceof OnlineSeat || !(seat.list === 'rooms' || seat.remedy === 'password')) return seat;
    }
    return NO_MATCH;
  }

  private static async enter(
    asked: string | null,
    controls: Controls,
    levelText?: string,
  ): Promise<OnlineSeat | ConnectionError> {
    const code = asked === QUICK_MATCH ? null : asked;
    if (code !== null && !isRoomCode(code)) return noSuchRoom(code);
    const pass = code === null ? randomToken() : passFor(code);
    const claim: SeatClaim = { pass, page: randomToken(), attempt: 0, isSecond: false };
    try {
      const room = await joinRoom(asked, { claim }, levelText);
      void fetchHostedLevels();
      keepPass(room.roomId, pass);
      return new OnlineSeat(room, claim, controls);
    } catch (error) {
      return refusalIn(error, code === null ? NO_ANSWER : noSuchRoom(code)) ?? limitIn(error) ?? NO_ANSWER;
    }
  }

  private constructor(
    room: Room,
    private readonly claim: SeatClaim,
    private readonly controls: Controls,
  ) {
    this.first = this.lineTo(room, claim);
    this.steered = this.first;
    this.lobby = this.first.lobby;
    this.connectionError = this.first.connectionError;
  }

  get code(): string {
    return this.first.code;
  }

  get playing(): Playable {
    return this.playableNamed(this.lobby.value.chamber) ?? FIRST_CO_OP_CHAMBER;
  }

  /** The level that the room was opened on, once this page has been in it, and the host's. */
  get customLevels(): Playable[] {
    return [this.ownLevel.value ?? [], hostedLevels.value].flat();
  }

  playableNamed(id: string): Playable | undefined {
    return playableInRoom(id) ?? this.customLevels.find((playable) => playable.id === id);
  }

  /** By the server's word, since a predicted solve may be taken back. Null while the chamber is unsolved. */
  get score(): Score | null {
    // The lobby names a new chamber a moment before its level comes.
    const solved = this.solved.value;
    return solved?.levelName === this.playing.level.file.name ? solved.score : null;
  }

  /** Whether the player came only after the solve. A reload doesn't make them so. */
  get isLatecomer(): boolean {
    const own = this.players.value.find(({ seat }) => seat === this.ownSeat);
    return own === undefined || !tookPart(own, this.solved.value?.tick ?? null);
  }

  /** Empty if there is none to offer. The lobby forgets a solve's replay when who may enter changes, but its players don't. */
  get replayId(): string {
    return this.lobby.value.replayId || (this.solved.value?.replayId ?? '');
  }

  /** Whether a change of who may enter is waiting for the connection to come back. */
  get hasUnsentChange(): boolean {
    return this.first.outbox.isPending.value && this.first.status.value !== 'open';
  }

  get ownVote(): string {
    return this.players.value.find(({ seat }) => seat === this.ownSeat)?.vote ?? '';
  }

  /** Whose vote to show: one that the player has yet to agree with, or else any. */
  get proposer(): LobbyPlayer | undefined {
    const voters = this.players.value.filter(({ vote }) => vote !== '');
    return voters.find(({ vote }) => vote !== this.ownVote) ?? voters[0];
  }

  /** The player's own seat, whichever robot they are steering. */
  get ownSeat(): number | null {
    return this.first.seat;
  }

  get named(): readonly LobbyPlayer[] {
    return this.players.value;
  }

  /** Whether the player is the host, or is acting for them. */
  get isInCharge(): boolean {
    return this.ownSeat === seatInCharge(this.lobby.value);
  }

  /** Whether a vote is one for the host to settle. A restart and going on after a solve take everyone. */
  isSuggestion(id: string): boolean {
    const { playing } = this;
    return id !== playing.id && !(this.score && isChamber(playing) && id === chamberAfter(playing)?.id);
  }

  get seat(): number | null {
    return this.steered.seat;
  }

  get seats(): readonly number[] {
    return this.seat === null ? [] : [this.seat];
  }

  get status(): SeatConnection['status']['value'] {
    const second = this.second.value?.status.value ?? 'open';
    return this.first.status.value === 'open' ? second : this.first.status.value;
  }

  get hasBoth(): boolean {
    return this.second.value !== null;
  }

  get canTakeBoth(): boolean {
    return !this.hasBoth && this.players.value.every(({ seat, isSecond }) => isSecond || seat === this.ownSeat);
  }

  stats(now: number): LinkStats {
    return this.steered.copy.stats(now);
  }

  /** Votes for a chamber or a sandbox or, where it is the host's to settle and the player is the host, goes there. */
  choose({ id }: Pick<Playable, 'id'>): void {
    if (this.isInCharge && this.isSuggestion(id)) this.ask({ type: 'pick', id });
    else this.first.vote(id);
  }

  /** From the picker: the host takes the room straight there, and anyone else suggests it. */
  pick({ id }: Pick<Playable, 'id'>): void {
    if (this.isInCharge) this.ask({ type: 'pick', id });
    else this.first.vote(id);
  }

  ask(request: RoomRequest): void {
    this.first.ask(request);
  }

  setPublic(isPublic: boolean): void {
    this.first.setPublic(isPublic);
  }

  restart(): void {
    this.choose(this.playing);
  }

  /** Agrees with the `proposer`, or takes the player's vote back if it is for the same already. */
  answer(): void {
    const proposed = this.proposer?.vote ?? '';
    if (proposed === this.ownVote) this.first.vote('');
    else this.choose({ id: proposed });
  }

  /** If it fails, the player is told why, and the offer stands for as long as they are alone. */
  async takeBoth(): Promise<void> {
    if (this.isTakingBoth.value || this.hasBoth) return;
    this.isTakingBoth.value = true;
    this.whyNotBoth.value = null;
    const claim: SeatClaim = { ...this.claim, isSecond: true };
    try {
      const room = await joinRoom(this.code, { claim });
      if (this.isClosed) void room.leave();
      else this.second.value = this.lineTo(room, claim);
      this.departed.value = null;
    } catch (error) {
      this.whyNotBoth.value = (refusalIn(error, ROOM_CLOSED) ?? limitIn(error) ?? NO_ANSWER).text;
    }
    this.isTakingBoth.value = false;
  }

  swap(): void {
    const second = this.second.value;
    if (second !== null && second.seat !== null) this.steered = this.steered === second ? this.first : second;
  }

  update(now: number): void {
    const second = this.second.value;
    if (second && (second.connectionError.value || this.connectionError.value)) {
      second.hangUp();
      this.second.value = null;
      this.steered = this.first;
    }
    // The lines share one budget of time, and the one that is drawn has the first call on it.
    for (const line of new Set([this.steered, ...this.lines])) line.update(now);
    if (this.first.status.value === 'rejoining') this.talk.takeBack();
    if (this.players.value !== this.known) this.noticeChanges(this.players.value);
    this.noticeSolving();
    this.noticeHost();
    const { prediction } = this.first.copy;
    if (prediction && !this.isLatecomer) this.notes.follow(this.lobby.value, this.playing, prediction.confirmed);
    const level = prediction?.level;
    const isOwn = level && this.lobby.value.chamber === CUSTOM_LEVEL;
    if (isOwn && level !== this.ownLevel.value?.level) this.ownLevel.value = { id: CUSTOM_LEVEL, level };
  }

  moment(now: number): Moment | null {
    return this.steered.moment(now) ?? this.first.moment(now);
  }

  takeEvents(): GameEvent[] {
    // Both lines see every event, and a swap must not play the other's backlog.
    for (const line of this.lines) if (line !== this.steered) line.copy.takeEvents();
    return this.steered.copy.takeEvents();
  }

  close(): void {
    this.isClosed = true;
    for (const line of this.lines) line.leave();
  }

  private get lines(): SeatConnection[] {
    return this.second.value ? [this.first, this.second.value] : [this.first];
  }

  private lineTo(room: Room, claim: SeatClaim): SeatConnection {
    const read = (state: State, seat: number): Input =>
      line === this.steered ? this.controls.read(state, seat) : { ...IDLE, aim: robotAt(state, seat)?.aim ?? 0 };
    const line: SeatConnection = new SeatConnection(room, claim, read, (reply) =>
      this.talk.hear(reply, performance.now()),
    );
    return line;
  }

  private noticeSolving(): void {
    const { prediction } = this.first.copy;
    if (prediction === null) return;
    const [{ solvedTick: tick }, score] = [prediction.confirmed, scoreOf(prediction.confirmed)];
    if (tick === null || score === null) this.solved.value = null;
    else if (tick !== this.solved.value?.tick)
      this.solved.value = { levelName: prediction.level.file.name, tick, score, replayId: this.lobby.value.replayId };
  }

  private noticeHost(): void {
    const [was, seat] = [this.knownInCharge, seatInCharge(this.lobby.value)];
    if (seat === was || !(seat in this.lobby.value.players)) return;
    this.knownInCharge = seat;
    const text = this.isInCharge ? 'You are the host now.' : `${this.first.nameOf(seat)} is the host now.`;
    if (was !== null) this.talk.aside.value = { text };
  }

  private noticeChanges(players: readonly LobbyPlayer[]): void {
    const { known } = this;
    this.known = players;
    // A newcomer would have been given a second robot, so one that is here on arrival is ours from before a reload.
    if (known.length === 0 && players.some(({ isSecond }) => isSecond)) void this.takeBoth();
    const isGone = ({ seat, isSecond }: LobbyPlayer): boolean =>
      !isSecond && seat !== this.ownSeat && !players.some((player) => player.seat === seat);
    const gone = known.find(isGone);
    if (gone) this.departed.value = { name: gone.name, wasKicked: this.lobby.value.wasKick };
    else if (players.length > known.length) this.departed.value = null;
  }
}
