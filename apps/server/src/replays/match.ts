import {
  type Access,
  type Authority,
  isCustomLevel,
  isOpenToAll,
  type Lobby,
  type LobbyPlayer,
  type TickInputs,
} from '@throughline/netcode';
import { Recorder } from '@throughline/replay';
import { TICK_RATE } from '@throughline/sim';
import type { ReplayFile } from './replay-file.ts';

/** The first block is short, so that a match can be opened almost as soon as it has an id. */
const FIRST_BLOCK_TICKS = TICK_RATE;

/** The least ticks between blocks that are ended early for a download. Short blocks make a larger file. */
const FLUSH_TICKS = TICK_RATE;

/** An unsolved match of fewer ticks than this is tagged as junk: someone only looked at the chamber. */
const JUNK_TICKS = 10 * TICK_RATE;

/** What a replay takes from its room's lobby. Talk is not in it, so none can be recorded. */
export interface MatchMetadata extends Access, Pick<Lobby, 'chamber'> {
  readonly players: { values(): Iterable<LobbyPlayer> };
}

/** Aiming doesn't count: a mouse moves on its way to the tab's close button. */
const hasAction = ({ inputs }: TickInputs): boolean =>
  inputs.some((input) => input && (input.moveX || input.moveY || input.held || input.pressed || input.order));

/** One replay being recorded, with its entry in the list. Expects the room's access to stay as it is until the end. */
export class Match {
  /** The size of the file's header, which is mostly the level. */
  readonly headBytes: number;
  isSolved = false;
  private readonly recorder: Recorder;
  private readonly info: { readonly date: string; readonly chamber: string | null };
  private readonly name: string;
  /** Everyone who has played in it, by their seat and the tick at which they took it. */
  private readonly players = new Map<string, { readonly seat: number; readonly name: string }>();
  private hasAction = false;
  private flushedTick = 0;
  private readonly isListed: boolean;

  constructor(
    private readonly game: Authority,
    private readonly lobby: MatchMetadata,
    readonly file: ReplayFile,
  ) {
    this.info = { date: new Date().toISOString(), chamber: isCustomLevel(lobby.chamber) ? null : lobby.chamber };
    this.isListed = isOpenToAll(lobby);
    this.name = game.level.file.name;
    this.recorder = new Recorder(game.level, game.state, this.info, (bytes) => file.append(bytes));
    this.headBytes = file.bytes;
    file.beforeDownload(() => this.flush());
  }

  get ticks(): number {
    return this.recorder.ticks;
  }

  /** Adds the game's latest tick. */
  record(): void {
    const { recorder, file } = this;
    const [{ lastInputs, state }, { bytes }] = [this.game, file];
    for (const { seat, name, isConnected, joinedTick } of this.lobby.players.values()) {
      // Someone whose seat is only being held may have left before the room was opened to the public.
      if (!isConnected) continue;
      this.players.set(`${seat} ${joinedTick}`, { seat, name });
      recorder.name(seat, name);
    }
    recorder.record(lastInputs, state);
    this.hasAction ||= hasAction(lastInputs);
    const isJustSolved = state.solvedTick !== null && !this.isSolved;
    this.isSolved ||= isJustSolved;
    if (isJustSolved) file.tag('valued');
    // The finish screen links to the replay at once, and the solve must be in it.
    if (isJustSolved || recorder.ticks === FIRST_BLOCK_TICKS) recorder.flush();
    if (file.bytes > bytes) this.list(false);
  }

  finish(): Promise<void> {
    this.recorder.finish();
    this.list(true);
    if (this.isWorthKeeping && !this.isSolved && this.ticks < JUNK_TICKS) this.file.tag('junk');
    return this.close();
  }

  /** Leaves the file as it stands, or deletes it if nothing happened. */
  close(): Promise<void> {
    return this.file.close(this.isWorthKeeping);
  }

  get isWorthKeeping(): boolean {
    return this.hasAction || this.isSolved;
  }

  private flush(): void {
    if (this.ticks < this.flushedTick + FLUSH_TICKS) return;
    this.flushedTick = this.ticks;
    this.recorder.flush();
    this.list(false);
  }

  private list(complete: boolean): void {
    if (!this.isListed || !this.isWorthKeeping) return;
    const { file, name, info, ticks, isSolved: solved } = this;
    const players = [...new Set([...this.players.values()].sort((a, b) => a.seat - b.seat).map(({ name }) => name))];
    file.list({ id: file.id, name, ...info, players, ticks, solved, complete });
  }
}
