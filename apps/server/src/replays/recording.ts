import { type Authority, RateLimit } from '@throughline/netcode';
import { REPLAY_LIMITS } from '@throughline/replay';
import { type State, TICK_RATE } from '@throughline/sim';
import type { Logger } from 'pino';
import { Match, type MatchMetadata } from './match.ts';
import { ReplayFile } from './replay-file.ts';
import type { ReplayStore } from './replay-store.ts';
import type { ReplaySource } from './tags.ts';

/** Ticks recorded after a solve, so that a replay doesn't stop in mid-leap. */
const AFTER_SOLVE_TICKS = 2 * TICK_RATE;

/** Past either limit, a match continues in a new replay. Both are far below what a reader refuses. */
const ROLL_OVER = { bytes: REPLAY_LIMITS.fileBytes / 8, ticks: 2 * 3600 * TICK_RATE };

/** The share of the disk cap that one replay may take, since a running replay is never deleted. */
const CAP_SHARE = 0.25;

/** Ticks after a failure until the next try, so that a full disk is one line a minute in the log. */
const RETRY_TICKS = 60 * TICK_RATE;

/**
 * The rate limit on new replays in one room. Level changes are slower than this, so only a program that toggles access
 * meets it.
 */
const START_RATE = { count: 10, seconds: 5 };

/** The most replays that one attempt may be spread over, and still be put together as a run. */
const MAX_PARTS = 8;

/** Decides where one room's replays begin and end, and tells the lobby the present one's id. */
export class Recording {
  private match: Match | null = null;
  private lastState: State | null = null;
  private retryTick = 0;
  /** The replays that ended in the middle of the present attempt. They are in memory, since one with no play is deleted. */
  private parts: { readonly firstTick: number; readonly lastTick: number; readonly bytes: Promise<Uint8Array> }[] = [];
  private readonly starts = new RateLimit(START_RATE);
  private closing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly game: Authority,
    private readonly lobby: MatchMetadata & { replayId: string; replayStart: number; readonly mode: string },
    private readonly replayStore: ReplayStore,
    private readonly source: () => ReplaySource,
    private readonly log: Logger,
  ) {}

  /** Call it after each tick, with the state that the tick was played on. */
  afterTick(from: State): void {
    if (this.replayStore.maxBytes === 0) return;
    const { state } = this.game;
    // Another level was loaded, or a solved one restarted.
    if (from !== this.lastState || (this.match?.isSolved && state.solvedTick === null)) this.end();
    this.lastState = state;
    if (this.match) this.record(this.match);
    const isDue = !this.match && state.solvedTick === null && state.robots.length > 0 && state.tick >= this.retryTick;
    // Between an editing room's play-tests there is nothing to see.
    if (isDue && this.lobby.mode !== 'edit' && this.starts.take(state.tick)) {
      this.match = new Match(this.game, this.lobby, new ReplayFile(this.replayStore, this.source(), this.log));
      this.lobby.replayId = this.match.file.id;
      this.lobby.replayStart = state.tick;
    }
  }

  /**
   * Ends the present replay and takes its id out of the lobby. Call it as soon as access changes. An id opens its
   * replay, even a running one, so newcomers must not learn this id, and those now shut out must not learn the next.
   */
  split(): void {
    this.keepPart();
    this.end();
  }

  /** Call it on the tick of a solve. It gives a way to read the replays that hold the attempt, or null if some is missing. */
  since(startTick: number): (() => Promise<Uint8Array[]>) | null {
    const [{ match }, parts] = [this, this.parts.filter(({ lastTick }) => lastTick >= startTick)];
    this.parts = [];
    // A replay holds the tick before its first state too.
    if (match === null || (parts[0] ?? match).firstTick > startTick + 1) return null;
    const { file } = match;
    return () => Promise.all([...parts.map(({ bytes }) => bytes), file.read()]);
  }

  /** Resolves when all of the room's replays are on the disk. */
  async finish(): Promise<void> {
    if (this.match?.isWorthKeeping === false) this.lobby.replayId = '';
    if (this.match) this.drop(this.match.finish());
    await this.closing;
  }

  private record(match: Match): void {
    const { tick, solvedTick, robots } = this.game.state;
    if (match.file.hasFailed) {
      this.drop(match.close());
      this.lobby.replayId = '';
      this.retryTick = tick + RETRY_TICKS;
      return;
    }
    match.record();
    const maxBytes = Math.min(ROLL_OVER.bytes, CAP_SHARE * this.replayStore.maxBytes);
    const isOver =
      solvedTick === null
        ? match.ticks >= ROLL_OVER.ticks || match.file.bytes - match.headBytes > maxBytes
        : tick >= solvedTick + AFTER_SOLVE_TICKS;
    if (isOver) this.keepPart();
    if (isOver || robots.length === 0) void this.finish();
  }

  private end(): void {
    void this.finish();
    this.lobby.replayId = '';
  }

  private keepPart(): void {
    const [{ match }, { tick, startTick, solvedTick }] = [this, this.game.state];
    if (match === null || solvedTick !== null) return;
    const part = { firstTick: match.firstTick, lastTick: tick, bytes: match.read() };
    this.parts = [...this.parts.filter(({ lastTick }) => lastTick >= startTick), part].slice(-MAX_PARTS);
  }

  private drop(closed: Promise<void>): void {
    this.closing = this.closing.then(() => closed);
    this.match = null;
  }
}
