import { IDLE, type Input } from '@throughline/sim';
import { MAX_AHEAD } from './messages.ts';
import { isEventful, stillHolding } from './tick-inputs.ts';

/** Ticks of silence after which a robot stops. Shorter gaps are hiccups, and keys stay down across them. */
const MAX_SILENT_TICKS = 20;

/** The most late presses that are queued. Nobody presses this often in one stall. */
const MAX_LATE_PRESSES = 16;

interface TimedInput {
  readonly tick: number;
  readonly input: Input;
}

/**
 * One seat's inputs, each labelled with the tick that it is for. An input that arrives in time is used on exactly that
 * tick, so the player's prediction comes true. A late one still counts: its held keys apply at once, and its presses
 * are queued, one for each tick.
 */
export class InputQueue {
  private readonly waiting: TimedInput[] = [];
  private readonly presses: TimedInput[] = [];
  private latest: Input;
  private silence = 0;
  private newest = -1;
  private inputs = 0;
  private lateInputs = 0;

  /** `tick` is the last one that has been played. The robot keeps `aim` until an input comes. */
  constructor(
    private tick: number,
    aim = 0,
  ) {
    this.latest = { ...IDLE, aim };
  }

  /** Ignores a repeated tick, and one too far ahead, so that no client can move faster than time. */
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
    if (this.waiting[0]?.tick === this.tick) this.adopt(this.waiting.shift() as TimedInput);
    else if (++this.silence > MAX_SILENT_TICKS) this.latest = { ...IDLE, aim: this.latest.aim };
    const press = this.presses.shift()?.input;
    if (press === undefined) return this.latest;
    // A shot goes where it was aimed, however late it is.
    const { moveX, moveY, held } = this.latest;
    return { ...press, moveX, moveY, held };
  }

  get counts(): { inputs: number; lateInputs: number; queued: number } {
    return { inputs: this.inputs, lateInputs: this.lateInputs, queued: this.waiting.length };
  }

  /** The tick up to which every input has been applied, late presses included. */
  get settled(): number {
    return this.presses[0] ? this.presses[0].tick - 1 : Math.min(this.newest, this.tick);
  }

  private adopt(timed: TimedInput): void {
    this.latest = stillHolding(timed.input);
    this.silence = 0;
    // A drag sends a command on every tick. After a stall only the last matters, and the rest would crowd out its
    // release.
    if (isOnlyDrag(timed) && isOnlyDrag(this.presses.at(-1))) this.presses.pop();
    if (isEventful(timed.input) && this.presses.length < MAX_LATE_PRESSES) this.presses.push(timed);
  }
}

function isOnlyDrag(timed: TimedInput | undefined): boolean {
  return timed?.input.order?.type === 'drag' && timed.input.pressed === 0;
}
