import type { TickInputs } from '@throughline/netcode';
import {
  type LatestInputs,
  type Level,
  RULES_VERSION,
  type State,
  sceneOf,
  untweaked,
  withLatest,
} from '@throughline/sim';
import type { Deflate } from './blocks.ts';
import type { MatchInfo } from './notes.ts';
import { type Write, Writer } from './writer.ts';

export interface RecorderOptions {
  /** A quicker compressor than the portable one. */
  readonly deflate?: Deflate;
  /** The tick that led to the first state. It shows that a recording begun one tick into an attempt has all of it. */
  readonly opening?: TickInputs;
}

/** Records a game on one level as it is played, from `state` on. Its memory does not grow with the match. */
export class Recorder {
  private readonly writer: Writer;
  private latest: LatestInputs = [];

  constructor(
    private readonly level: Level,
    state: State,
    info: MatchInfo,
    write: Write,
    { deflate, opening }: RecorderOptions = {},
  ) {
    const head = { ...info, rules: RULES_VERSION, opening };
    this.writer = new Writer(untweaked(level), head, sceneOf(level, state), state, write, deflate);
  }

  get ticks(): number {
    return this.writer.ticks;
  }

  /** Names a seat from the next tick on. That renames its player, unless someone joins the seat on that tick. */
  name(seat: number, name: string): void {
    this.writer.name(seat, name);
  }

  /**
   * Call it for every tick, in order, with the tick's inputs and the state that they led to. The scene is made at once,
   * while the state is in the processor's cache, and shares its portals and walls with the next step.
   */
  record(tickInputs: TickInputs, state: State): void {
    this.latest = withLatest(this.latest, tickInputs.inputs);
    this.writer.add(sceneOf(this.level, state, this.latest), { tickInputs, state });
  }

  /** Writes every tick so far, in a block that need not be full. */
  flush(): void {
    this.writer.flush();
  }

  /** Call it just after a write. It returns a function that forgets every later tick: see `Writer.bookmark`. */
  bookmark(): () => void {
    const [{ latest }, restore] = [this, this.writer.bookmark()];
    return () => {
      this.latest = latest;
      restore();
    };
  }

  finish(): void {
    this.writer.finish();
  }
}
