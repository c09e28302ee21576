import { type FileHandle, open, readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import type { ListedReplay } from '@throughline/netcode';
import type { Logger } from 'pino';
import { makeFolder } from './folder.ts';
import { newReplayId, type ReplayStore } from './replay-store.ts';
import { type ReplaySource, sourceTag, type Tag } from './tags.ts';

/** Bytes that may wait for the disk: the largest level, and many minutes of play. */
const MAX_WAITING_BYTES = 2_000_000;

/** Bytes that even the shortest replay takes on disk: a block for its file, and one for its list entry. */
const LEAST_BYTES = 2 * 4096;

/**
 * Milliseconds before each attempt to write a list entry or a tag. On Windows a rename fails while another program has
 * the file open.
 */
const TRY_DELAYS_MS = [0, 50, 250];

/** One replay on its way to the disk. No call waits or throws: the first failure to write it is logged, and ends the writing. */
export class ReplayFile {
  readonly id = newReplayId();
  /** The bytes appended so far, whether or not they have reached the disk. */
  bytes = 0;
  hasFailed = false;
  private waitingBytes = 0;
  private readonly unsent: Uint8Array[] = [];
  private handle: FileHandle | undefined;
  private queue = Promise.resolve();
  /** The list entry that is waiting to be written, if any. */
  private listEntry: ListedReplay | undefined;
  private readonly tags = new Set<Tag>();
  private hasWarned = false;

  constructor(
    private readonly replayStore: ReplayStore,
    source: ReplaySource,
    private readonly log: Logger,
  ) {
    this.enqueue(async () => {
      await makeFolder(replayStore.folder);
      this.handle = await open(replayStore.pathOf(this.id), 'ax');
      replayStore.noteWritten(LEAST_BYTES);
    });
    this.tag(sourceTag(source));
  }

  /** What is appended before the disk is ready for it goes in one write. */
  append(bytes: Uint8Array): void {
    this.bytes += bytes.length;
    this.waitingBytes += bytes.length;
    if (this.waitingBytes > MAX_WAITING_BYTES) this.fail(new Error('The disk is not keeping up'));
    if (this.hasFailed || this.unsent.push(bytes) > 1) return;
    this.enqueue(async () => {
      const joined = Buffer.concat(this.unsent.splice(0));
      await this.handle?.appendFile(joined);
      this.waitingBytes -= joined.length;
      this.replayStore.noteWritten(joined.length);
    });
  }

  list(listEntry: ListedReplay): void {
    const isQueued = this.listEntry !== undefined;
    this.listEntry = listEntry;
    if (isQueued) return;
    this.enqueue(() => {
      const latest = this.listEntry ?? listEntry;
      this.listEntry = undefined;
      return this.annotate(() => this.replayStore.writeListEntry(latest));
    });
  }

  tag(tag: Tag): void {
    this.tags.add(tag);
    this.enqueue(() => this.annotate(() => this.replayStore.tags.add(this.id, tag)));
  }

  /** Until it closes, a download first calls `flush`, and waits for what that appends. */
  beforeDownload(flush: () => void): void {
    this.replayStore.flushers.set(this.id, () => {
      flush();
      return this.queue;
    });
  }

  /** All that has been appended so far. It is empty if the file can't be read. Closing waits for it. */
  read(): Promise<Uint8Array> {
    const bytes = this.queue.then(() => readFile(this.replayStore.pathOf(this.id))).catch(() => new Uint8Array());
    this.queue = bytes.then(() => undefined);
    return bytes;
  }

  /** Resolves when the disk has it all. */
  close(isKept: boolean): Promise<void> {
    this.replayStore.flushers.delete(this.id);
    return this.queue
      .then(() => this.handle?.close())
      .then(() => (isKept || !this.handle ? undefined : this.replayStore.remove(this.id, [...this.tags])))
      .catch((error: unknown) => this.fail(error));
  }

  fail(err: unknown): void {
    if (!this.hasFailed) this.log.error({ replay: this.id, err }, 'Could not record the match');
    this.hasFailed = true;
  }

  /** Writes a list entry or a tag. The replay is whole without them, so their failure doesn't end it. */
  private async annotate(write: () => Promise<void>): Promise<void> {
    let err: unknown;
    for (const ms of TRY_DELAYS_MS) {
      if (ms > 0) await setTimeout(ms);
      try {
        return await write();
      } catch (error) {
        err = error;
      }
    }
    if (!this.hasWarned) this.log.warn({ err }, 'Could not update the list of replays');
    this.hasWarned = true;
  }

  private enqueue(job: () => Promise<void>): void {
    if (this.hasFailed) return;
    this.queue = this.queue
      .then(() => (this.hasFailed ? undefined : job()))
      .catch((error: unknown) => this.fail(error));
  }
}
