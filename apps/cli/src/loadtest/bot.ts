import { randomUUID } from 'node:crypto';
import type { Room } from '@colyseus/sdk';
import {
  InputSender,
  isDismissal,
  MESSAGE,
  Rejoiner,
  readServerMessage,
  type SeatClaim,
  Silence,
  type StateMessage,
  type TicksMessage,
  writeClientMessage,
  writeRequest,
} from '@throughline/netcode';
import { type Input, TICK_RATE } from '@throughline/sim';
import { causeOf } from '../request-failure.ts';
import { AHEAD_TICKS } from './script.ts';
import { joinRoom } from './target.ts';

/** Milliseconds of silence after which a bot asks for the state, as a page does. The server may take it for asleep. */
const RESYNC_MS = 1000;

/** Ticks by which a room may have gone back when a bot rejoins, and still count as the same. */
const MAX_SETBACK_TICKS = 5 * TICK_RATE;

/** What a bot tells whoever directs it. */
export interface BotListener {
  onState(message: StateMessage, isFirstOnSocket: boolean): void;
  onTicks(message: TicksMessage): void;
  /** The bot can't come back, or came back to something else than it left. */
  onLoss(cause: string): void;
}

/** One player with no game of its own. It sends what it is given, and rejoins as a page does. */
export class Bot {
  /** Ticks that the room has played with this bot connected, the time that they took, and those that lacked its input. */
  readonly counts = { ticks: 0, ms: 0, inputs: 0, lateInputs: 0, rejoins: 0 };
  code: string | null = null;
  private room: Room | null = null;
  private readonly claim: SeatClaim = { pass: randomUUID(), page: randomUUID(), attempt: 0, isSecond: false };
  /** The seat, and the tick at which it was taken, which tells it from a new seat of the same number. */
  private seat: { readonly number: number; readonly joinedTick: number } | null = null;
  private heard = { tick: 0, at: 0 };
  /** The first and the last tick for which this socket has sent an input. Null until it has had a state. */
  private sent: { readonly first: number; last: number; readonly sender: InputSender } | null = null;
  private askedAt = 0;
  private hasLeft = false;
  private readonly silence = new Silence(performance.now());
  private readonly rejoiner = new Rejoiner<Room>({
    join: (attempt) => joinRoom(this.url, this.code, { ...this.claim, attempt }, this.name),
    onJoin: (room) => {
      this.counts.rejoins++;
      this.listenTo(room);
    },
    discard: (room) => void room.leave(this.hasLeft),
    onRefusal: (error) => this.listener.onLoss(`rejoining was refused: ${causeOf(error).replace(`${this.code}`, '…')}`),
    setTimer: (action, ms) => clearTimeout.bind(null, setTimeout(action, ms)),
  });

  constructor(
    private readonly url: string,
    private readonly name: string,
    private readonly listener: BotListener,
  ) {}

  /** Whether it has a socket, and has had the game's state on it. */
  get isPlaying(): boolean {
    return this.sent !== null;
  }

  /** When it last heard from the room. */
  get heardAt(): number {
    return this.heard.at;
  }

  /** The id of the room's level, as the lobby gives it. */
  get chamber(): string | undefined {
    return this.room?.state.chamber;
  }

  /** Joins the room with this code, or with null creates one. */
  async join(code: string | null): Promise<void> {
    const room = await joinRoom(this.url, code, this.claim, this.name);
    this.code = room.roomId;
    if (this.hasLeft) void room.leave();
    else this.listenTo(room);
  }

  /** Sends the inputs that are due, at a page's cadence. */
  update(now: number, inputAt: (tick: number, seat: number) => Input): void {
    const { sent, heard, seat, silence } = this;
    silence.update(now);
    if (this.room === null) return;
    if (silence.isDead) {
      this.rejoin();
      return;
    }
    if (silence.ms > RESYNC_MS && now - this.askedAt > RESYNC_MS) this.askForState();
    if (sent === null || seat === null) return;
    // A server that has stalled would ignore inputs from too far ahead.
    const due = heard.tick + Math.min(AHEAD_TICKS, Math.floor(((now - heard.at) * TICK_RATE) / 1000)) + AHEAD_TICKS;
    for (let tick = Math.max(sent.last, heard.tick) + 1; tick <= due; tick++) {
      sent.sender.add(tick, inputAt(tick, seat.number));
      sent.last = tick;
    }
    sent.sender.sendIfDue(heard.tick);
  }

  vote(id: string): void {
    this.send(MESSAGE.request, writeRequest({ type: 'vote', id }));
  }

  /** It asks for the level too, or the server would count a repair and warn of it. */
  askForState(): void {
    this.askedAt = performance.now();
    this.send(MESSAGE.stream, writeClientMessage({ type: 'resync', needsLevel: true }));
  }

  /** Gives up the seat, and resolves once the socket has closed. */
  async leave(): Promise<void> {
    const { room } = this;
    [this.hasLeft, this.room, this.sent] = [true, null, null];
    this.rejoiner.stop();
    if (room?.connection.isOpen) await room.leave();
  }

  private send(type: number, bytes: Uint8Array): void {
    if (this.room?.connection.isOpen) this.room.sendBytes(type, bytes);
  }

  private listenTo(room: Room): void {
    this.room = room;
    this.silence.end();
    room.onMessage('*', () => {});
    room.onMessage<Uint8Array>(MESSAGE.stream, (bytes) => {
      const message = room === this.room ? readServerMessage(bytes) : null;
      if (message?.type === 'state') this.receiveState(message, room);
      else if (message) this.receiveTicks(message);
    });
    room.onLeave((code) => {
      if (room !== this.room) return;
      if (isDismissal(code)) this.listener.onLoss(`the room closed the connection, with code ${code}`);
      else this.rejoin();
    });
  }

  private rejoin(): void {
    const { room } = this;
    [this.room, this.sent] = [null, null];
    if (room?.connection.isOpen) room.connection.close();
    this.rejoiner.start();
  }

  private receiveState(message: StateMessage, room: Room): void {
    const [{ tick }, isFirst] = [message.state, this.sent === null];
    if (isFirst) {
      const seat = { number: message.seat, joinedTick: room.state.players.get(String(message.seat))?.joinedTick };
      this.seat ??= seat;
      if (seat.number !== this.seat.number || seat.joinedTick !== this.seat.joinedTick) {
        this.listener.onLoss('a seat was not held');
      } else if (tick < this.heard.tick - MAX_SETBACK_TICKS) this.listener.onLoss('the game went back over 5 s');
      if (this.hasLeft) return;
      this.heard = { tick, at: performance.now() };
      const sender = new InputSender((inputs) => this.send(MESSAGE.stream, writeClientMessage(inputs)));
      this.sent = { first: tick + AHEAD_TICKS, last: tick + AHEAD_TICKS - 1, sender };
      this.rejoiner.resetBackoff();
    }
    this.hear(tick);
    this.listener.onState(message, isFirst);
  }

  private receiveTicks(message: TicksMessage): void {
    if (this.sent === null) return;
    const { tick, settled, tickInputs } = message;
    // Every tick after `settled` was played without its input.
    const played = Math.max(0, Math.min(tickInputs.length, tick - this.sent.first + 1));
    this.counts.inputs += played;
    this.counts.lateInputs += Math.max(0, Math.min(played, tick - settled));
    this.hear(tick);
    this.listener.onTicks(message);
  }

  private hear(tick: number): void {
    const at = performance.now();
    this.counts.ticks += tick - this.heard.tick;
    this.counts.ms += at - this.heard.at;
    this.heard = { tick, at };
    this.silence.end();
  }
}
