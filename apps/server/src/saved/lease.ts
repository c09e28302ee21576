// Which process may run a saved room is decided on the disk, by renames, so it holds with Redis away or with none.
//
//   OWNER/         A process's rooms. It touches the folder every second, and runs them only while that is recent.
//   OWNER.fenced/  Another process saw the touches stop. From now on the owner can neither touch nor write.
//   OWNER.free/    The owner has stopped, or its last touch has run out. Whoever moves a room out of here has it.

import { randomBytes } from 'node:crypto';
import { mkdir, rmdir, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { changedAt, isMissing, MODE, tryMove } from './room-files.ts';

export const [FENCED, FREE] = ['.fenced', '.free'];

/** Matches the name of a process's folder, and captures the owner and the suffix. */
export const OWNER_FOLDER = /^([0-9a-f]{16})(\.fenced|\.free)?$/;

/** Milliseconds between a process's touches of its folder. */
const RENEW_MS = 1000;

/** Milliseconds for which a touch lasts. It is the wait after a crash, and the longest stall that a process may have. */
export const LEASE_MS = 4000;

/** Milliseconds by which the owner stops early, for a tick that is under way. */
const MARGIN_MS = 500;

/** This process's right to run the rooms in its folder. */
export class Lease {
  /** Null until the first room is saved, and after the folder has gone. */
  folder: string | null = null;
  /** Called when the folder has gone: `taken` by another process, which now has its rooms, or only `deleted`. */
  onGone: (how: 'taken' | 'deleted') => void = () => {};
  private opening: Promise<string> | null = null;
  /** Until when the rooms may run, and until when the last touch keeps other processes from them. */
  private heldUntil = 0;
  private touchedUntil = 0;
  private isRenewing = false;
  private isReleased = false;
  private readonly timer = setInterval(() => void this.renew(), RENEW_MS).unref();

  /** In a cluster, another process is always ready to take the rooms. */
  constructor(
    private readonly root: string,
    private readonly isInCluster: boolean,
  ) {}

  /** False after a freeze, until the disk has said that the rooms are still this process's. */
  get isHeld(): boolean {
    return this.folder === null || performance.now() < this.heldUntil;
  }

  /** The process's folder, which is made at the first call. */
  open(): Promise<string> {
    if (this.isReleased && this.opening === null) return Promise.reject(new Error('The server is stopping.'));
    this.opening ??= this.create().catch((error: unknown) => {
      this.opening = null;
      throw error;
    });
    return this.opening;
  }

  /** Lets other processes, or the next, take the rooms at once. Call it when none of them runs any more. */
  async release(): Promise<void> {
    this.isReleased = true;
    clearInterval(this.timer);
    const { folder } = this;
    if (folder !== null) await rmdir(folder).catch(() => tryMove(folder, folder + FREE));
  }

  private async create(): Promise<string> {
    const [folder, now] = [join(this.root, randomBytes(8).toString('hex')), performance.now()];
    // The data folder is not ours to make private.
    await mkdir(join(this.root, '..'), { recursive: true });
    await mkdir(folder, { recursive: true, mode: MODE.folder });
    this.folder = folder;
    this.noteTouch(now);
    return folder;
  }

  private noteTouch(time: number): void {
    this.touchedUntil = time + LEASE_MS - MARGIN_MS;
    this.holdFrom(time);
  }

  private holdFrom(time: number): void {
    this.heldUntil = Math.max(this.heldUntil, time + LEASE_MS - MARGIN_MS);
  }

  private async renew(): Promise<void> {
    const [{ folder, isHeld }, now] = [this, performance.now()];
    if (folder === null) return;
    if (this.isRenewing) {
      // A process on its own must not stop its matches for a slow disk.
      if (isHeld && !this.isInCluster) this.holdFrom(now);
      return;
    }
    this.isRenewing = true;
    // A disk that refuses a touch refuses another process's rename too, so only a missing folder ends the lease.
    const isGone = await utimes(folder, new Date(), new Date()).then(() => false, isMissing);
    if (isGone) {
      // No folder is freed while its last touch lasts.
      const isTaken = (await changedAt(folder + FENCED)) !== null || performance.now() >= this.touchedUntil;
      [this.folder, this.opening] = [null, null];
      if (!this.isReleased) this.onGone(isTaken ? 'taken' : 'deleted');
    } else this.noteTouch(now);
    this.isRenewing = false;
  }
}
