import {
  type Access,
  type Authority,
  type Frame,
  isCustomLevel,
  isOpenToAll,
  type Lobby,
  type LobbyPlayer,
} from '@throughline/netcode';
import { Recorder } from '@throughline/replay';
import { TICK_RATE } from '@throughline/sim';
import type { ReplayFile } from './replay-file.ts';

/** The first block is short, so that a match can be opened almost as soon as it has an id. */
const FIRST_BLOCK_TICKS = TICK_RATE;

/** What a replay takes from its room's lobby. Talk is not in it, so none can be recorded. */
export interface Billing extends Access, Pick<Lobby, 'chamber'> {
  readonly players: { values(): Iterable<LobbyPlayer> };
}

/** Aiming doesn't count: a mouse moves on its way to the tab's close button. */
const hasAction = ({ inputs }: Frame): boolean =>
  inputs.some((input) => input && (input.moveX || input.moveY || input.held || input.pressed || input.order));

/** One replay being recorded, with its entry in the list. */
export class Match {
  /** What the level takes, which every replay of it must. */
  readonly headBytes: number;
  isSolved = false;
  private readonly recorder: Recorder;
  private readonly info: { readonly date: string; readonly chamber: string | null };
  private readonly name: string;
  private readonly names = new Map<number, string>();
  private hasAction = false;
  private isListed = false;

  constructor(
    private readonly game: Authority,
    private readonly lobby: Billing,
    readonly file: ReplayFile,
  ) {
    this.info = { date: new Date().toISOString(), chamber: isCustomLevel(lobby.chamber) ? null : lobby.chamber };
    this.name = game.level.file.name;
    this.recorder = new Recorder(game.level, game.state, this.info, (bytes) => file.append(bytes));
    this.headBytes = file.bytes;
  }

  get ticks(): number {
    return this.recorder.ticks;
  }

  /** Adds the game's latest tick. */
  record(): void {
    const { recorder, file } = this;
    const [{ frame, state }, { bytes }] = [this.game, file];
    for (const { seat, name } of this.lobby.players.values()) {
      this.names.set(seat, name);
      recorder.name(seat, name);
    }
    recorder.record(frame, state);
    this.hasAction ||= hasAction(frame);
    const isJustSolved = state.solvedTick !== null && !this.isSolved;
    this.isSolved ||= isJustSolved;
    // The finish screen links to the replay at once, and the solve must be in it.
    if (isJustSolved || recorder.ticks === FIRST_BLOCK_TICKS) recorder.flush();
    if (file.bytes > bytes || (this.isListed && !isOpenToAll(this.lobby))) this.list(false);
  }

  finish(): Promise<void> {
    this.recorder.finish();
    this.list(true);
    return this.close();
  }

  /** Leaves the file as it stands, or deletes it if nothing happened. */
  close(): Promise<void> {
    return this.file.close(this.isWorthKeeping);
  }

  private get isWorthKeeping(): boolean {
    return this.hasAction || this.isSolved;
  }

  private list(complete: boolean): void {
    const { file, name, info, ticks, isSolved: solved, isListed: wasListed } = this;
    const players = [...this.names].sort(([a], [b]) => a - b).map(([, name]) => name);
    this.isListed = isOpenToAll(this.lobby) && this.isWorthKeeping;
    if (this.isListed) file.list({ id: file.id, name, ...info, players, ticks, solved, complete });
    else if (wasListed) file.list(null);
  }
}
