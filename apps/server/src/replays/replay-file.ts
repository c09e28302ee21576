import { type FileHandle, mkdir, open } from 'node:fs/promises';
import type { ListedReplay } from '@throughline/netcode';
import type { Logger } from 'pino';
import { type Archive, newReplayId } from './archive.ts';

/** Bytes that may wait for the disk: the largest level, and many minutes of play. */
const MAX_WAITING_BYTES = 2_000_000;

/** One replay on its way to the disk. No call waits or throws: the first failure is logged, and ends the writing. */
export class ReplayFile {
  readonly id = newReplayId();
  /** All that it has been given. */
  bytes = 0;
  hasFailed = false;
  private waitingBytes = 0;
  private handle: FileHandle | undefined;
  private queue = Promise.resolve();
  /** What the list should say once the disk gets to it, or undefined if it says so already. */
  private card: ListedReplay | null | undefined;

  constructor(
    private readonly archive: Archive,
    private readonly log: Logger,
  ) {
    this.enqueue(async () => {
      await mkdir(archive.folder, { recursive: true });
      this.handle = await open(archive.pathOf(this.id), 'ax');
    });
  }

  append(bytes: Uint8Array): void {
    this.bytes += bytes.length;
    this.waitingBytes += bytes.length;
    if (this.waitingBytes > MAX_WAITING_BYTES) this.fail(new Error('The disk is not keeping up'));
    this.enqueue(async () => {
      await this.handle?.appendFile(bytes);
      this.waitingBytes -= bytes.length;
      this.archive.noteWritten(bytes.length);
    });
  }

  /** Null takes it off the list. */
  list(card: ListedReplay | null): void {
    const isQueued = this.card !== undefined;
    this.card = card;
    if (isQueued) return;
    this.enqueue(() => {
      const { card } = this;
      this.card = undefined;
      return card ? this.archive.enlist(card) : this.archive.unlist(this.id);
    });
  }

  /** Resolves when the disk has it all. */
  close(isKept: boolean): Promise<void> {
    return this.queue
      .then(() => this.handle?.close())
      .then(() => (isKept || !this.handle ? undefined : this.archive.remove(this.id)))
      .catch((error: unknown) => this.fail(error));
  }

  fail(err: unknown): void {
    if (!this.hasFailed) this.log.error({ replay: this.id, err }, 'Could not record the match');
    this.hasFailed = true;
  }

  private enqueue(job: () => Promise<void>): void {
    if (this.hasFailed) return;
    this.queue = this.queue
      .then(() => (this.hasFailed ? undefined : job()))
      .catch((error: unknown) => this.fail(error));
  }
}
