import { rmdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isRoomCode } from '@throughline/netcode';
import type { Logger } from 'pino';
import { NewerFormat, readSavedRoom, type SavedRoom, writeSavedRoom } from './format.ts';
import type { Lease } from './lease.ts';
import {
  namesIn,
  readRoomFile,
  readUploadFile,
  removeRoomFolder,
  savedAt,
  tryMove,
  writeRoomFile,
} from './room-files.ts';
import { TakenRoom } from './room-save.ts';

/** Restores in a row after which the process died at once. Past this, the room itself is taken to be what kills it. */
export const MAX_RESTORES = 3;

/** Why a saved room can't be had: it is `gone` from where it was, `unusable` for good, or in a `newer` format. */
export type Miss = 'gone' | 'unusable' | 'newer';

interface Contents {
  readonly room: SavedRoom;
  readonly upload: string | null;
  readonly restores: number;
}

/** The saved rooms that no process has. Each is named by the path of its folder. */
export class FreeRooms {
  /** Those that have been logged as unreadable. */
  readonly skipped = new Set<string>();

  /** A room expires `lifeMs` after it was last saved. */
  constructor(
    private readonly lease: Lease,
    private readonly lifeMs: number,
    private readonly log: Logger,
  ) {}

  /** The rooms in a free folder. It is deleted once it has none. */
  async listIn(folder: string): Promise<string[]> {
    const names = await namesIn(folder);
    if (names.length === 0) await rmdir(folder).catch(() => {});
    return names.filter(isRoomCode).map((code) => join(folder, code));
  }

  /** Moves a room to this process's folder. Of several processes that try at once, only one gets it. */
  async take(path: string): Promise<TakenRoom | Miss> {
    const contents = await this.inspect(path);
    if (typeof contents === 'string') return contents;
    const [code, owner, restores] = [basename(path), await this.lease.open(), contents.restores + 1];
    if (!(await tryMove(path, join(owner, code)))) return 'gone';
    // Counted before the room can do any harm. On a full disk it runs uncounted.
    await writeRoomFile(join(owner, code), writeSavedRoom(contents.room, restores)).catch(() => {});
    return new TakenRoom(code, contents.room, contents.upload, restores, owner);
  }

  /** Reads a room, or deletes it if it has expired. One in a newer format is never touched. */
  async inspect(path: string): Promise<Contents | Miss> {
    const contents = await read(path).catch((error: Error) => error);
    const time = await savedAt(path);
    if (time === null) return 'gone';
    if (!(contents instanceof NewerFormat) && Date.now() - time > this.lifeMs) {
      await removeRoomFolder(path);
      this.skipped.delete(path);
      this.log.info({ room: basename(path) }, 'A saved room expired');
      return 'unusable';
    }
    if (!(contents instanceof Error)) return contents;
    if (!this.skipped.has(path)) this.logSkipped(basename(path), contents);
    this.skipped.add(path);
    return contents instanceof NewerFormat ? 'newer' : 'unusable';
  }

  /** Deletes a room that was taken, and could not be opened. */
  async discard({ code, owner }: TakenRoom, error: Error): Promise<void> {
    this.logSkipped(code, error);
    await removeRoomFolder(join(owner, code));
  }

  private logSkipped(room: string, { message: cause }: Error): void {
    this.log.warn({ room, cause }, 'A saved room was skipped');
  }
}

async function read(path: string): Promise<Contents> {
  const { room, restores } = readSavedRoom(await readRoomFile(path));
  if (restores >= MAX_RESTORES) throw new Error(`the server died after each of its last ${restores} restores`);
  return { room, restores, upload: room.hasUpload ? await readUploadFile(path) : null };
}
