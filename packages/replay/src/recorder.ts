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
import { BLOCK_TICKS, type MatchInfo } from './notes.ts';
import { type PlayedTick, type Write, Writer } from './writer.ts';

/**
 * A batch is as many ticks as have this many bodies and elements between them: about a dozen in a chamber. One tick alone
 * costs several times its share, because the processor's caches are cold. With many more, the waiting states would
 * outlive the collector's young generation, and be far costlier to free.
 */
const BATCH_WORK = 200;

/** Ticks by which `whenDue` may put a batch off. After that `record` encodes it, so a busy process piles up no states. */
const GRACE_TICKS = 6;

export interface RecorderOptions {
  /** A quicker compressor than the portable one. */
  readonly deflate?: Deflate;
  /** Called when a batch is due, so that its owner can call `encode` outside the tick. Without it, `record` does. */
  readonly whenDue?: () => void;
  /** The tick that led to the first state. It shows that a recording begun one tick into an attempt has all of it. */
  readonly opening?: TickInputs;
}

/**
 * Records a game on one level as it is played, from `state` on. A tick only keeps its state, which never changes
 * afterwards, and ticks are encoded in batches. Its memory does not grow with the match.
 */
export class Recorder {
  /** Those that are waiting to be encoded included. */
  ticks = 0;
  private readonly writer: Writer;
  private waiting: PlayedTick[] = [];
  private latest: LatestInputs = [];
  private work = 0;
  /** The tick on which the waiting batch became due. */
  private dueTick = Infinity;

  constructor(
    private readonly level: Level,
    state: State,
    info: MatchInfo,
    write: Write,
    private readonly options: RecorderOptions = {},
  ) {
    const head = { ...info, rules: RULES_VERSION, opening: options.opening };
    this.writer = new Writer(untweaked(level), head, sceneOf(level, state), state, write, options.deflate);
  }

  /** Names a seat from the next tick on. That renames its player, unless someone joins the seat on that tick. */
  name(seat: number, name: string): void {
    this.encode();
    this.writer.name(seat, name);
  }

  /** Call it for every tick, in order, with the tick's inputs and the state that they led to. */
  record(tickInputs: TickInputs, state: State): void {
    this.ticks++;
    this.waiting.push({ tickInputs, state });
    this.work += state.bodies.length + state.statuses.length;
    if (this.ticks >= this.dueTick + GRACE_TICKS) {
      this.encode();
    } else if (this.dueTick > this.ticks && (this.work >= BATCH_WORK || this.endsBlock)) {
      this.dueTick = this.ticks;
      if (this.options.whenDue) this.options.whenDue();
      else this.encode();
    }
  }

  /** Encodes the waiting ticks, and writes any block that they fill. */
  encode(): void {
    const { waiting, writer, level } = this;
    this.waiting = [];
    this.work = 0;
    this.dueTick = Infinity;
    for (const played of waiting) {
      this.latest = withLatest(this.latest, played.tickInputs.inputs);
      writer.add(sceneOf(level, played.state, this.latest), played);
    }
  }

  /** Writes every tick so far, in a block that need not be full. */
  flush(): void {
    this.encode();
    this.writer.flush();
  }

  /** Call it just after a write. It returns a function that forgets every later tick: see `Writer.bookmark`. */
  bookmark(): () => void {
    const [{ ticks, latest }, restore] = [this, this.writer.bookmark()];
    return () => {
      [this.ticks, this.latest, this.waiting, this.work, this.dueTick] = [ticks, latest, [], 0, Infinity];
      restore();
    };
  }

  finish(): void {
    this.encode();
    this.writer.finish();
  }

  private get endsBlock(): boolean {
    return this.ticks - this.writer.from >= BLOCK_TICKS;
  }
}
