import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isRoomCode } from '@throughline/netcode';
import { MODE, namesIn, removeRoomFolder, tryMove } from './room-files.ts';

/** The rooms that the host has closed. Their files wait where no adoption looks, in case the host takes it back. */
export class ClosedRooms {
  /** As the database last said. */
  codes: ReadonlySet<string> = new Set();

  constructor(private readonly folder: string) {}

  /** Moves a saved room's folder here. */
  async keep(path: string): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: MODE.folder });
    // The move fails if a copy is here already. Either way, the room must not stay where it would be restored from.
    await tryMove(path, join(this.folder, basename(path))).catch(() => removeRoomFolder(path));
  }

  async paths(): Promise<string[]> {
    return (await namesIn(this.folder)).filter(isRoomCode).map((code) => join(this.folder, code));
  }
}
