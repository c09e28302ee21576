import { IDLE, type Input } from '@throughline/sim';
import { type InputsMessage, MAX_AHEAD, TICKS_PER_TURN } from './messages.ts';

/**
 * Decides when a player's inputs leave. The server plays a turn's ticks together, so the first input waits for the
 * second and they share a message. Only a key that goes down or up leaves at once, because it would be the one to
 * cause a correction if it came late.
 */
export class InputSender {
  /** The tick of the first input that is waiting. */
  private tick = 0;
  private waiting: Input[] = [];
  private last: Input = IDLE;
  private isUrgent = false;

  constructor(private readonly send: (message: InputsMessage) => void) {}

  add(tick: number, input: Input): void {
    if (tick !== this.tick + this.waiting.length || this.waiting.length === MAX_AHEAD) this.flush();
    if (this.waiting.length === 0) this.tick = tick;
    this.waiting.push(input);
    this.isUrgent ||= changesKeys(this.last, input);
    this.last = input;
  }

  /** Call it after adding the inputs that are due. `heard` is the tick of any recent message, which ended a turn. */
  sendIfDue(heard: number): void {
    const endsTurn = (this.tick - heard) % TICKS_PER_TURN === 0;
    if (this.isUrgent || endsTurn || this.waiting.length >= TICKS_PER_TURN) this.flush();
  }

  flush(): void {
    if (this.waiting.length === 0) return;
    const { tick, waiting: inputs } = this;
    [this.waiting, this.isUrgent] = [[], false];
    this.send({ type: 'inputs', tick, inputs });
  }
}

/** A stick's tilt and the aim change all the time, and a tick more of the old one does little harm. */
function changesKeys(before: Input, { moveX, moveY, held, pressed }: Input): boolean {
  const turns = Math.sign(moveX) !== Math.sign(before.moveX) || Math.sign(moveY) !== Math.sign(before.moveY);
  return turns || pressed !== 0 || held !== before.held;
}
