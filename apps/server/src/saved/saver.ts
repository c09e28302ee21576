import type { Logger } from 'pino';
import type { Lease } from './lease.ts';
import { RoomSave, type Saveable, type TakenRoom } from './room-save.ts';

/** Milliseconds between two saves of a room that is playing. A crash may lose 5 s, which leaves 2 for a slow disk. */
const SAVE_MS = 3000;

/** The rooms take turns in this many groups, so that their saves are spread over that time. */
const GROUPS = 12;

/** Milliseconds without a failure after which the next is logged. So a disk that stays full is one line. */
const QUIET_MS = 60_000;

/** Saves all of a process's rooms. */
export class Saver {
  /** Each room's group. */
  private readonly saves = new Map<RoomSave, number>();
  private added = 0;
  private turn = 0;
  private failedAt = -Infinity;
  private readonly timer = setInterval(() => this.poll(), SAVE_MS / GROUPS).unref();

  constructor(
    private readonly lease: Lease,
    private readonly log: Logger,
  ) {
    lease.onGone = (how) => {
      if (how === 'taken' && this.saves.size > 0) {
        log.warn({ rooms: this.saves.size }, 'This process stalled, so its rooms were taken from it');
      }
      for (const save of this.saves.keys()) save.onFolderGone(how);
    };
  }

  /** `taken` is null for a new room. */
  add(room: Saveable, taken: TakenRoom | null): RoomSave {
    const save: RoomSave = new RoomSave(room, taken, this.lease, {
      onFailure: (error) => this.report(error),
      onEnd: () => this.saves.delete(save),
    });
    this.saves.set(save, this.added++ % GROUPS);
    return save;
  }

  /** Frees the saved rooms for other processes. Call it once the rooms have closed. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    // A room that was still opening has not been closed with the others.
    await Promise.all([...this.saves.keys()].map((save) => save.handOver()));
    await this.lease.release().catch((error: unknown) => this.report(error));
  }

  private poll(): void {
    this.turn = (this.turn + 1) % GROUPS;
    for (const [save, group] of this.saves) save.poll(group === this.turn);
  }

  private report(err: unknown): void {
    const now = performance.now();
    if (now - this.failedAt > QUIET_MS) this.log.warn({ err }, 'Could not save rooms, so a restart may lose them');
    this.failedAt = now;
  }
}
