import { signal } from '@preact/signals';
import { FIRST_CO_OP_CHAMBER, type Playable, playableInRoom, type Score, scoreOf } from '@throughline/campaign';
import { CUSTOM_LEVEL, parseWorkshopLevelId, tookPart } from '@throughline/netcode';
import type { Level, State } from '@throughline/sim';
import { hostedLevels } from './hosted-levels.ts';
import { MatchHistory } from './match-history.ts';
import type { SeatConnection } from './seat-connection.ts';

interface Solve {
  readonly levelName: string;
  readonly tick: number;
  readonly score: Score;
  readonly replayId: string;
}

/** The level that a room is playing, and the result once it is solved. */
export class RoomMatch {
  private readonly history = new MatchHistory();
  private readonly uploadedLevel = signal<Playable | null>(null);
  /** The workshop level that the room is playing, as the tick stream brought it. */
  private readonly workshopLevel = signal<Playable | null>(null);
  private readonly solve = signal<Solve | null>(null);

  constructor(private readonly connection: SeatConnection) {}

  get playing(): Playable {
    return this.playableNamed(this.connection.lobby.value.chamber) ?? this.workshopLevel.value ?? FIRST_CO_OP_CHAMBER;
  }

  /** The level that the room was opened on, once this page has received it, and the levels that the server adds. */
  get customLevels(): Playable[] {
    return [this.uploadedLevel.value ?? [], hostedLevels.value].flat();
  }

  /** From the confirmed state, since a predicted solve may be rolled back. Null while the chamber is unsolved. */
  get score(): Score | null {
    // The lobby names a new chamber a moment before its level arrives.
    const solve = this.solve.value;
    return solve?.levelName === this.playing.level.file.name ? solve.score : null;
  }

  /** Whether the player joined only after the solve. Reloading the page doesn't count as joining. */
  get isLatecomer(): boolean {
    const { ownPlayer } = this.connection;
    return ownPlayer === undefined || !tookPart(ownPlayer, this.solve.value?.tick ?? null);
  }

  /** Empty if there is no replay. The lobby drops a solve's id when access changes, so its players remember it here. */
  get replayId(): string {
    return this.connection.lobby.value.replayId || (this.solve.value?.replayId ?? '');
  }

  playableNamed(id: string): Playable | undefined {
    return (
      playableInRoom(id) ??
      [this.workshopLevel.value ?? [], this.customLevels].flat().find((playable) => playable.id === id)
    );
  }

  update(): void {
    const { prediction } = this.connection.replica;
    if (prediction === null) return;
    const [{ level, confirmed }, lobby] = [prediction, this.connection.lobby.value];
    this.updateSolve(level, confirmed, lobby.replayId);
    if (!this.isLatecomer && lobby.mode !== 'edit') this.history.update(lobby, this.playing, confirmed);
    if (lobby.chamber === CUSTOM_LEVEL && level !== this.uploadedLevel.value?.level) {
      this.uploadedLevel.value = { id: CUSTOM_LEVEL, level };
    }
    const known = this.workshopLevel.value;
    if (lobby.chamber !== known?.id || level !== known.level) {
      this.workshopLevel.value = parseWorkshopLevelId(lobby.chamber) && { id: lobby.chamber, level };
    }
  }

  private updateSolve(level: Level, confirmed: State, replayId: string): void {
    const [tick, score] = [confirmed.solvedTick, scoreOf(confirmed)];
    if (tick === null || score === null) this.solve.value = null;
    else if (tick !== this.solve.value?.tick) this.solve.value = { levelName: level.file.name, tick, score, replayId };
  }
}
