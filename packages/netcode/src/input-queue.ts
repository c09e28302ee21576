import { IDLE, type Input } from '@throughline/sim';
import { MAX_AHEAD } from './messages.ts';
import { isEventful, stillHolding } from './tick-inputs.ts';

/** Ticks of silence after which a robot stops. Shorter gaps are hiccups, and keys stay down across them. */
const PATIENCE_TICKS = 20;

/** Late presses that can wait their turn. Nobody presses this often in one stall. */
const MAX_LATE_PRESSES = 16;

interface Labelled {
  readonly tick: number;
  readonly input: Input;
}

/**
 * One seat's inputs, each labelled with the tick that its player meant. An input in time is used on exactly that tick,
 * so the player's prediction comes true. A late one still counts: its keys from now on, and its presses in turn.
 */
export class InputQueue {
  private readonly waiting: Labelled[] = [];
  private readonly presses: Labelled[] = [];
  private latest: Input = IDLE;
  private silence = 0;
  private newest = -1;
  private inputs = 0;
  private lateInputs = 0;

  /** `tick` is the last one that has been played. */
  constructor(private tick: number) {}

  /** Ignores a tick that it has had already, and one too far ahead, so no client can move faster than time. */
  put(tick: number, input: Input): void {
    if (tick <= this.newest || tick > this.tick + MAX_AHEAD) return;
    this.newest = tick;
    this.inputs++;
    this.lateInputs += Number(tick <= this.tick);
    if (tick > this.tick) this.waiting.push({ tick, input });
    else this.adopt({ tick, input });
  }

  /** The input for the next tick. */
  take(): Input {
    this.tick++;
    if (this.waiting[0]?.tick === this.tick) this.adopt(this.waiting.shift() as Labelled);
    else if (++this.silence > PATIENCE_TICKS) this.latest = { ...IDLE, aim: this.latest.aim };
    const press = this.presses.shift()?.input;
    // A shot goes where it was aimed, however late it is.
    const { moveX, moveY, held } = this.latest;
    return press ? { ...press, moveX, moveY, held } : this.latest;
  }

  get tally(): { inputs: number; lateInputs: number; queued: number } {
    return { inputs: this.inputs, lateInputs: this.lateInputs, queued: this.waiting.length };
  }

  /** Every input up to this tick has had all the effect that it will have. */
  get settled(): number {
    return this.presses[0] ? this.presses[0].tick - 1 : Math.min(this.newest, this.tick);
  }

  private adopt(labelled: Labelled): void {
    this.latest = stillHolding(labelled.input);
    this.silence = 0;
    // A drag sends an order on every tick. After a stall only the last matters, and the rest would crowd out its release.
    if (isOnlyDrag(labelled) && isOnlyDrag(this.presses.at(-1))) this.presses.pop();
    if (isEventful(labelled.input) && this.presses.length < MAX_LATE_PRESSES) this.presses.push(labelled);
  }
}

function isOnlyDrag(labelled: Labelled | undefined): boolean {
  return labelled?.input.order?.type === 'drag' && labelled.input.pressed === 0;
}
