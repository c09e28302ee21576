import { signal } from '@preact/signals';
import {
  copyTunableRules,
  gunOf,
  type Level,
  PAINT_COOLDOWN_TICKS,
  type SandboxCommand,
  type State,
  tweaked,
} from '@throughline/sim';

type Pair = Omit<Extract<SandboxCommand, { type: 'gun' }>, 'type'>;

/** A player's sandbox commands, which are sent one a tick, and the settings as they will be once all have been sent. */
export class CommandQueue {
  readonly pair;
  readonly gravity;
  private readonly waiting: SandboxCommand[] = [];

  constructor(
    private readonly level: Level,
    seat: number,
  ) {
    this.pair = signal<Pair>(gunOf(level, seat));
    this.gravity = signal(level.file.gravity);
  }

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  push(command: SandboxCommand): void {
    // A slider or a pointer can outrun the ticks, and only where it ends up matters.
    const isSuperseded =
      ['gun', 'gravity', 'drag'].includes(command.type) && this.waiting.at(-1)?.type === command.type;
    if (isSuperseded) this.waiting.pop();
    this.waiting.push(command);
  }

  setPair(change: Partial<Pair>): void {
    const pair = { ...this.pair.value, ...change };
    // `pair` may be a whole gun, whose other fields a command must not have.
    this.pair.value = copyTunableRules(pair, { widths: pair.widths });
    this.push({ type: 'gun', ...this.pair.value });
  }

  setGravity(gravity: number): void {
    this.gravity.value = gravity;
    this.push({ type: 'gravity', gravity });
  }

  /** The command for the tick after `state`. Paint waits until the last paint has dried, since it would be refused. */
  take(state: State, seat: number): SandboxCommand | undefined {
    const [next] = this.waiting;
    if (next === undefined) {
      const level = tweaked(this.level, state.tweaks);
      this.pair.value = gunOf(level, seat);
      this.gravity.value = level.file.gravity;
    }
    const isWet = state.tick - (state.paintedTick ?? -Infinity) < PAINT_COOLDOWN_TICKS;
    return next?.type === 'paint' && isWet ? undefined : this.waiting.shift();
  }
}
