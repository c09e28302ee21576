import {
  clamp,
  type GameEvent,
  hashState,
  IDLE,
  type Input,
  type Level,
  loadLevel,
  type Moment,
  type State,
  sceneOf,
} from '@throughline/sim';
import { Clock } from './clock.ts';
import { Corrections } from './corrections.ts';
import { type FramesMessage, MAX_AHEAD, type Send, type StateMessage } from './messages.ts';
import { Prediction } from './prediction.ts';
import { readServerMessage, writeClientMessage } from './wire.ts';

/** Gives a player's input for the tick after `state`. */
type ReadInput = (state: State, seat: number) => Input;

/** One player's copy of a game that an `Authority` runs. Its owner supplies the socket, and the time in milliseconds. */
export class Replica {
  /** Full states that it has had to ask for. */
  repairs = 0;
  private game: { readonly prediction: Prediction; readonly clock: Clock } | null = null;
  private readonly corrections = new Corrections();
  private isAwaitingRepair = false;
  /** Whether it has caught up with its clock, so that the next input will be in time. */
  private isLive = false;

  constructor(
    private readonly send: Send,
    private readonly readInput: ReadInput,
  ) {}

  /** Null until the level has come and the clock is set. From then on, what the player does is what happens. */
  get prediction(): Readonly<Pick<Prediction, 'level' | 'seat' | 'state' | 'confirmed'>> | null {
    return this.isLive && this.game ? this.game.prediction : null;
  }

  receive(bytes: Uint8Array, now: number): void {
    const message = readServerMessage(bytes);
    const was = this.game?.prediction.state;
    if (message?.type === 'state') this.takeState(message, now);
    else if (message?.type === 'frames') this.takeFrames(message);
    else this.askForRepair();
    const is = this.game?.prediction.state;
    if (was && is && was !== is && was.tick === is.tick) this.corrections.note(was, is, now);
  }

  /** Plays and sends the ticks that are due. Call it at least once a tick. */
  update(now: number): void {
    if (this.game === null) return;
    const { prediction, clock } = this.game;
    const due = Math.min(Math.floor(clock.read(now)) + 1, prediction.confirmed.tick + MAX_AHEAD);
    const tick = prediction.state.tick + 1;
    // Until the clock is set the server is always further on, so one idle input at a time sounds out the link.
    const count = clock.isSet ? due - tick + 1 : Number(tick === prediction.confirmed.tick + 1);
    if (count <= 0) return;
    const inputs = Array.from({ length: count }, () => {
      const input = this.isLive ? this.readInput(prediction.state, prediction.seat) : IDLE;
      prediction.advance(input);
      return input;
    });
    this.isLive = clock.isSet;
    clock.sent(tick);
    this.send(writeClientMessage({ type: 'inputs', tick, inputs }));
  }

  /** What to draw, or null while joining. */
  moment(now: number): Moment | null {
    if (!this.isLive || this.game === null) return null;
    const { level, previous, state } = this.game.prediction;
    return {
      level,
      before: this.corrections.soften(sceneOf(level, previous), now),
      after: this.corrections.soften(sceneOf(level, state), now),
      share: clamp(this.game.clock.read(now) - state.tick + 1, 0, 1),
    };
  }

  takeEvents(): GameEvent[] {
    return this.game?.prediction.takeEvents() ?? [];
  }

  private takeState({ level: file, state, seat, inputs, settled }: StateMessage, now: number): void {
    const level: Level | undefined = file === null ? this.game?.prediction.level : loadLevel(file);
    if (level === undefined) return;
    this.isAwaitingRepair = false;
    if (this.game) this.game.prediction.replace(level, state, inputs, settled);
    else this.game = { prediction: new Prediction(level, seat, state, inputs), clock: new Clock(state.tick, now) };
  }

  private takeFrames({ tick, hash, frames, settled, arrival }: FramesMessage): void {
    if (this.game === null) return;
    const { prediction, clock } = this.game;
    if (arrival) clock.arrived(arrival);
    const followsOn = tick - frames.length === prediction.confirmed.tick;
    if (followsOn) prediction.confirm(frames, settled);
    if (!followsOn || hashState(prediction.confirmed) !== hash) this.askForRepair();
  }

  private askForRepair(): void {
    if (this.isAwaitingRepair) return;
    this.isAwaitingRepair = true;
    this.repairs++;
    this.send(writeClientMessage({ type: 'repair' }));
  }
}
