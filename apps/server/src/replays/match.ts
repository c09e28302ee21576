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
import { deflate } from './deflate.ts';
import type { ReplayFile } from './replay-file.ts';

/** The first block is short, so that a match can be opened almost as soon as it has an id. */
const FIRST_BLOCK_TICKS = TICK_RATE;

/** The least ticks between blocks that are ended early for a download. Short blocks make a larger file. */
const FLUSH_TICKS = TICK_RATE;

/** An unsolved match of fewer ticks than this is tagged as junk: someone only looked at the chamber. */
const JUNK_TICKS = 10 * TICK_RATE;

/** Ticks between looks for a new name. A new player comes with a command, and is noted at once. */
const RENAME_TICKS = 6;

/** What a replay takes from its room's lobby. Talk is not in it, so none can be recorded. */
export interface MatchMetadata extends Access, Pick<Lobby, 'chamber'> {
  readonly players: { values(): Iterable<LobbyPlayer> };
}

interface Occupant {
  readonly seat: number;
  readonly joinedTick: number;
  name: string;
}

/** Aiming doesn't count: a mouse moves on its way to the tab's close button. */
const hasAction = ({ inputs }: TickInputs): boolean =>
  inputs.some((input) => input && (input.moveX || input.moveY || input.held || input.pressed || input.order));

/** One replay being recorded, with its entry in the list. Expects the room's access to stay as it is until the end. */
export class Match {
  /** The size of the file's header, which is mostly the level. */
  readonly headBytes: number;
  /** The game's tick at which it begins. */
  readonly firstTick: number;
  isSolved = false;
  private readonly recorder: Recorder;
  private readonly info: { readonly date: string; readonly chamber: string | null };
  private readonly name: string;
  /** Everyone who has played in it, in the order that they came, and the latest of them in each seat. */
  private readonly players: Occupant[] = [];
  private readonly bySeat: Occupant[] = [];
  private hasAction = false;
  private flushedTick = 0;
  /** The file's size when its list entry was last made. */
  private listedBytes: number;
  private readonly isListed: boolean;

  constructor(
    private readonly game: Authority,
    private readonly lobby: MatchMetadata,
    readonly file: ReplayFile,
  ) {
    this.info = { date: new Date().toISOString(), chamber: isCustomLevel(lobby.chamber) ? null : lobby.chamber };
    this.isListed = isOpenToAll(lobby);
    this.name = game.level.file.name;
    this.firstTick = game.state.tick;
    this.recorder = new Recorder(game.level, game.state, this.info, (bytes) => file.append(bytes), {
      deflate,
      opening: game.lastInputs,
    });
    this.headBytes = this.listedBytes = file.bytes;
    file.beforeDownload(() => this.flush());
  }

  get ticks(): number {
    return this.recorder.ticks;
  }

  /** Adds the game's latest tick. */
  record(): void {
    const { recorder, file } = this;
    const { lastInputs, state } = this.game;
    this.hasAction ||= hasAction(lastInputs);
    const isJustSolved = state.solvedTick !== null && !this.isSolved;
    this.isSolved ||= isJustSolved;
    if (isJustSolved) file.tag('valued');
    this.write(() => {
      if (lastInputs.commands.length > 0 || recorder.ticks % RENAME_TICKS === 0) this.notePlayers();
      recorder.record(lastInputs, state);
      // The finish screen links to the replay at once, and the solve must be in it.
      if (isJustSolved || recorder.ticks === FIRST_BLOCK_TICKS) recorder.flush();
    });
  }

  /** The file, with every tick so far. */
  read(): Promise<Uint8Array> {
    this.write(() => this.recorder.flush());
    return this.file.read();
  }

  finish(): Promise<void> {
    this.write(() => this.recorder.finish());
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
    this.write(() => this.recorder.flush());
  }

  private notePlayers(): void {
    for (const { seat, name, isConnected, joinedTick } of this.lobby.players.values()) {
      const known = this.bySeat[seat];
      // Someone whose seat is only being held may have left before the room was opened to the public.
      if (!isConnected || (known?.joinedTick === joinedTick && known.name === name)) continue;
      const occupant = known?.joinedTick === joinedTick ? known : { seat, joinedTick, name };
      if (occupant !== known) this.players.push(occupant);
      occupant.name = name;
      this.bySeat[seat] = occupant;
      this.recorder.name(seat, name);
    }
  }

  /** Uses the recorder, and lists what it wrote. This also runs outside any tick, so a throw ends only the recording. */
  private write(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.file.fail(error);
    }
    if (this.file.bytes > this.listedBytes) this.list(false);
  }

  private list(complete: boolean): void {
    this.listedBytes = this.file.bytes;
    if (!this.isListed || !this.isWorthKeeping) return;
    const { file, name, info, ticks, isSolved: solved } = this;
    const players = [...new Set(this.players.toSorted((a, b) => a.seat - b.seat).map(({ name }) => name))];
    file.list({ id: file.id, name, ...info, players, ticks, solved, complete });
  }
}
