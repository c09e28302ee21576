import {
  aimOf,
  clamp,
  FileError,
  type GameEvent,
  hashState,
  IDLE,
  type Input,
  type Level,
  loadLevel,
  type Moment,
  robotAt,
  type State,
  sceneAt,
  step,
} from '@throughline/sim';
import { Budget } from './budget.ts';
import { Clock } from './clock.ts';
import { Corrections } from './corrections.ts';
import { failsCheck, Inbox, type TickBatch } from './inbox.ts';
import { InputSender } from './input-sender.ts';
import { type Arrival, type ClientMessage, MAX_AHEAD, type Send, type StateMessage } from './messages.ts';
import { type LinkStats, Meter } from './meter.ts';
import { Partners } from './partners.ts';
import { Prediction } from './prediction.ts';
import { readServerMessage, writeClientMessage } from './wire.ts';

/** Gives a player's input for the tick after `state`. `lastAim` is where their robot aims so far. */
type ReadInput = (state: State, seat: number, lastAim: number) => Input;

/**
 * Milliseconds between requests for a resync. So long a silence also prompts one, since the server stops sending to a
 * dormant client.
 */
const RESYNC_RETRY_MS = 1000;

/** Milliseconds after which events that nobody has taken are dropped, as happens in a hidden tab. */
const STALE_MS = 500;

/** One player's copy of a game that an `Authority` runs. Its owner supplies the socket, and the time in milliseconds. */
export class Replica {
  private game: { readonly prediction: Prediction; readonly clock: Clock } | null = null;
  private readonly corrections = new Corrections();
  private readonly partners = new Partners();
  private readonly meter = new Meter();
  private readonly inbox = new Inbox();
  private readonly sender = new InputSender((message) => {
    const { now, heard, withheld } = this.sending;
    this.game?.clock.sent(message.tick, heard, withheld);
    this.post(message, now);
  });
  /** As of the latest `update`, in which any inputs are sent. */
  private sending = { now: 0, heard: 0, withheld: 0 };
  /** When the pending resync was requested, or null if none is pending. */
  private askedAt: number | null = null;
  private heardAt = 0;
  private pendingEvents: { readonly at: number; readonly event: GameEvent }[] = [];
  /** Whether prediction has caught up with the clock, so that the next input will be in time. */
  private isLive = false;
  /** Of this player's last input. */
  private aim = 0;

  /** Only a test has reason to pass a `stepper`. */
  constructor(
    private readonly send: Send,
    private readonly readInput: ReadInput,
    private readonly budget: Budget = new Budget(),
    private readonly stepper: typeof step = step,
  ) {}

  /** Null until the level has arrived and the clock is set. From then on, the player's input is used. */
  get prediction(): Readonly<Pick<Prediction, 'level' | 'seat' | 'state' | 'confirmed' | 'inputsAt'>> | null {
    return this.isLive && this.game ? this.game.prediction : null;
  }

  stats(now: number): LinkStats {
    return this.meter.read(now);
  }

  /** The message takes effect at the next `update`. */
  receive(bytes: Uint8Array, now: number): void {
    this.meter.down.add(bytes.length, now);
    this.heardAt = now;
    const message = readServerMessage(bytes);
    if (message?.type === 'ticks' && message.arrival) this.noteArrival(message.arrival, now);
    this.inbox.put(message);
  }

  /**
   * Applies received messages if the budget allows, then predicts and sends the ticks that are due. Call it at least
   * once a tick.
   */
  update(now: number): void {
    const { budget, inbox } = this;
    for (const message of inbox.take(budget.allows(now) ? budget.burst : 0)) this.take(message, now);
    if (this.game === null) return;
    const { prediction, clock } = this.game;
    if (now - this.heardAt > RESYNC_RETRY_MS || inbox.isOverdue(budget.burst)) this.requestResync(now);
    const [time, heard, tick] = [clock.read(now), prediction.confirmed.tick + inbox.backlog, prediction.nextTick];
    // An input past what is predicted shows only when its tick comes, which in slow motion could be seconds away.
    const limit = Math.min(heard + Math.max(budget.depth, clock.lead), prediction.confirmed.tick + MAX_AHEAD);
    const due = Math.min(Math.floor(time) + 1, limit);
    // Until the clock is set, one idle input at a time is sent, to measure the round trip.
    const count = clock.isSet ? due - tick + 1 : Number(tick === prediction.confirmed.tick + 1);
    const withheld = Math.floor(time) + 1 - due;
    this.sending = { now, heard, withheld };
    for (let index = 0; index < count; index++) {
      const { state, seat } = prediction;
      const input = this.isLive ? this.readInput(state, seat, this.aim) : { ...IDLE, aim: this.aim };
      this.aim = input.aim;
      prediction.advance(input);
      this.sender.add(tick + index, input);
    }
    if (count > 0) this.isLive = clock.isSet;
    else prediction.predictAhead();
    // While inputs are held back, there is no telling when the rest of a turn will follow.
    if (withheld > 0 || !clock.isSet) this.sender.flush();
    else this.sender.sendIfDue(heard);
    this.collectEvents(now);
    this.partners.advance(prediction, Math.min(time, prediction.state.tick));
  }

  /** What to draw, or null while joining. */
  moment(now: number): Moment | null {
    const moment = this.plainMoment(now);
    if (moment === null) return null;
    return {
      ...moment,
      before: this.corrections.soften(moment.before, now),
      after: this.corrections.soften(moment.after, now),
    };
  }

  /** What has happened since the last call, each event once, however often its tick has been simulated. */
  takeEvents(): GameEvent[] {
    return this.pendingEvents.splice(0).map(({ event }) => event);
  }

  private take(message: StateMessage | TickBatch | null, now: number): void {
    const isForeseen =
      message?.type === 'ticks' &&
      this.game?.prediction.countForeseen(message.tickInputs) === message.tickInputs.length;
    const old = isForeseen ? null : this.plainMoment(now);
    const isGood = message?.type === 'state' ? this.applyState(message, now) : message && this.applyTicks(message);
    // While a resync is on its way, ticks don't follow on from the state in hand.
    if (!isGood && this.askedAt === null) this.meter.desyncs++;
    if (!isGood) this.requestResync(now);
    this.collectEvents(now);

    const corrected = old && this.plainMoment(now);
    if (!old || !corrected || old.after.tick !== corrected.after.tick) return;
    const moved = this.corrections.note(sceneAt(old), sceneAt(corrected), now);
    if (moved.some((id) => id === this.prediction?.seat)) this.meter.corrections++;
  }

  private noteArrival(arrival: Arrival, now: number): void {
    const sentAt = this.game?.clock.arrived(arrival) ?? null;
    if (sentAt !== null) this.meter.arrived(arrival, sentAt, now);
  }

  private plainMoment(now: number): Moment | null {
    if (!this.isLive || this.game === null) return null;
    const { prediction, clock } = this.game;
    const { level, state } = prediction;
    const [before, after] = [prediction.sceneAt(state.tick - 1), prediction.sceneAt(state.tick)];
    return this.partners.apply(
      { level, before, after, share: clamp(clock.read(now) - state.tick + 1, 0, 1) },
      prediction,
    );
  }

  private collectEvents(now: number): void {
    const fresh = this.game?.prediction.takeEvents().map((event) => ({ at: now, event })) ?? [];
    this.pendingEvents = [...this.pendingEvents.filter(({ at }) => now - at < STALE_MS), ...fresh];
  }

  private applyState({ level: file, state, hash, seat, inputs, settled }: StateMessage, now: number): boolean {
    const level = file === null ? this.game?.prediction.level : tryLoadLevel(file);
    if (level === undefined || hashState(state) !== hash) return false;
    this.askedAt = null;
    const robot = robotAt(state, seat);
    if (robot && !this.game) this.aim = aimOf(robot, inputs);
    if (this.game) this.game.prediction.replace(level, state, inputs, settled);
    else
      this.game = {
        prediction: new Prediction(
          level,
          seat,
          state,
          inputs,
          this.budget.charging(this.stepper),
          () => this.budget.depth,
        ),
        clock: new Clock(state.tick, now),
      };
    return true;
  }

  private applyTicks(batch: TickBatch): boolean {
    const { tick, check, tickInputs, settled } = batch;
    if (this.game === null) return false;
    const { prediction } = this.game;
    if (tick - tickInputs.length !== prediction.confirmed.tick) return false;
    prediction.confirm(tickInputs, settled);
    return check === null || check.tick > tick || !failsCheck(batch, prediction.stateAt(check.tick));
  }

  private requestResync(now: number): void {
    if (this.askedAt !== null && now - this.askedAt < RESYNC_RETRY_MS) return;
    if (this.askedAt === null) this.meter.resyncs++;
    this.askedAt = now;
    this.post({ type: 'resync', needsLevel: this.game === null }, now);
  }

  private post(message: ClientMessage, now: number): void {
    const bytes = writeClientMessage(message);
    this.meter.up.add(bytes.length, now);
    this.send(bytes);
  }
}

export function tryLoadLevel(file: unknown): Level | undefined {
  try {
    return loadLevel(file);
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}
