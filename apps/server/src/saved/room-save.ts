import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Authority } from '@throughline/netcode';
import { type Level, type State, TICK_RATE } from '@throughline/sim';
import { type SavedRoom, writeSavedRoom } from './format.ts';
import type { Lease } from './lease.ts';
import { createRoomFolder, removeRoomFolder, writeRoomFile } from './room-files.ts';

/** The least milliseconds between one room's writes, so that a program that toggles a lock can't keep the disk busy. */
const GAP_MS = 50;

/** Ticks that a restored room must play before it counts as sound. */
const PROVEN_TICKS = TICK_RATE;

/** What saving needs from a room. */
export interface Saveable {
  readonly code: string;
  /** The text of the level that the room was opened on. */
  readonly upload: string | null;
  readonly game: Pick<Authority, 'level' | 'state'>;
  /** The room as it is at the call. */
  snapshot(): Promise<SavedRoom>;
  /** Closes the room here, and tells its people to rejoin. It is called again until the room has closed. */
  evict(): void;
}

/** A saved room that this process has taken. */
export class TakenRoom {
  constructor(
    readonly code: string,
    readonly room: SavedRoom,
    readonly upload: string | null,
    /** This restore included. */
    readonly restores: number,
    /** The process's folder that it was moved to. */
    readonly owner: string,
  ) {}
}

/** Keeps one room's files up to date. Writes go one at a time, and nothing in a tick waits for them. */
export class RoomSave {
  /** The process's folder in which the room's own is known to be. */
  private owner: string | null;
  /** Whether another process has taken the room. */
  private isLost: boolean;
  private saved: { readonly level: Level; readonly state: State | null } | null = null;
  private isWanted = false;
  private isWriting = false;
  private writing: Promise<void> = Promise.resolve();
  private ending: Promise<void> | null = null;
  private readonly restored: { readonly tick: number; readonly count: number } | null;

  constructor(
    private readonly room: Saveable,
    taken: TakenRoom | null,
    private readonly lease: Lease,
    private readonly hooks: { onFailure(error: unknown): void; onEnd(): void },
  ) {
    this.owner = taken?.owner ?? null;
    this.isLost = taken !== null && taken.owner !== lease.folder;
    this.restored = taken && { tick: taken.room.tick, count: taken.restores };
  }

  /** False while another process may be running the room. */
  get mayRun(): boolean {
    return !this.isLost && this.lease.isHeld;
  }

  /** The room is not written again until it changes. Call it on a room that has been made from its file. */
  markSaved(): void {
    const { level, state } = this.room.game;
    this.saved = { level, state };
  }

  /** For a change that a crash must not undo. */
  saveNow(): void {
    this.isWanted = true;
    if (!this.isWriting && this.ending === null) this.writing = this.writeWhileWanted();
  }

  /** Saves a change of level at once, and any other change of the game if it `isTurn`. */
  poll(isTurn: boolean): void {
    const { level, state } = this.room.game;
    if (this.isLost) this.room.evict();
    else if (level !== this.saved?.level || (isTurn && state !== this.saved.state)) this.saveNow();
  }

  /** Call it when the process's folder has gone. */
  onFolderGone(how: 'taken' | 'deleted'): void {
    this.isLost ||= how === 'taken';
    this.saved = null;
    this.poll(true);
  }

  /** Saves the room for the last time, as it is at the call, for another process to run. */
  handOver(): Promise<void> {
    if (this.ending) return this.ending;
    const snapshot = this.room.snapshot();
    return this.end(() => this.write(snapshot, 0));
  }

  /** Saves the room for the last time, and has `move` take its folder away. */
  setAside(move: (folder: string) => Promise<void>): Promise<void> {
    if (this.ending) return this.ending;
    const snapshot = this.room.snapshot();
    return this.end(async () => {
      await this.write(snapshot, 0);
      if (this.owner !== null) await move(join(this.owner, this.room.code));
    });
  }

  /** Deletes the room's files, unless it was handed over. */
  remove(): Promise<void> {
    return this.end(async () => {
      if (this.lease.folder !== null) await removeRoomFolder(join(this.lease.folder, this.room.code));
    });
  }

  private get unprovenRestores(): number {
    return this.restored && this.room.game.state.tick < this.restored.tick + PROVEN_TICKS ? this.restored.count : 0;
  }

  private end(lastStep: () => Promise<void>): Promise<void> {
    this.hooks.onEnd();
    this.ending ??= this.writing.then(() => (this.isLost ? undefined : lastStep())).catch(this.hooks.onFailure);
    return this.ending;
  }

  private async writeWhileWanted(): Promise<void> {
    this.isWriting = true;
    // The change that asked for this may be only half made.
    await Promise.resolve();
    while (this.isWanted && this.ending === null) {
      this.isWanted = false;
      this.markSaved();
      try {
        await this.write(this.room.snapshot(), this.unprovenRestores);
      } catch (error) {
        // The next turn tries again, from the start.
        [this.saved, this.owner] = [{ level: this.room.game.level, state: null }, null];
        this.hooks.onFailure(error);
      }
      if (this.isWanted) await sleep(GAP_MS);
    }
    this.isWriting = false;
  }

  private async write(snapshot: Promise<SavedRoom>, restores: number): Promise<void> {
    const text = writeSavedRoom(await snapshot, restores);
    if (this.isLost) return;
    const owner = await this.lease.open();
    const folder = join(owner, this.room.code);
    if (owner !== this.owner) await createRoomFolder(folder, this.room.upload);
    this.owner = owner;
    await writeRoomFile(folder, text);
  }
}
