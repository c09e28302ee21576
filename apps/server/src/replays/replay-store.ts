// The folder is the only index, so that several processes can share it.

import { createReadStream } from 'node:fs';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type ListedReplay, listedReplaySchema } from '@throughline/netcode';
import { LIMITS } from '@throughline/sim';
import { customAlphabet } from 'nanoid';
import type { Logger } from 'pino';
import { diskUseOf, ENTRY_BYTES, forEachName, makeFolder } from './folder.ts';
import { Inventory, TIME_DIGITS } from './inventory.ts';
import { evictions, listingOrder, type Stored } from './retention.ts';
import { mapInSlices, sortInSlices } from './slices.ts';
import { describe, type Tagged, Tags } from './tags.ts';

const EXTENSION = '.tlreplay';

/** 103 bits. Lower case only, because some file systems ignore case. */
const randomPart = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 20);

/** The time in 9 characters, so that names sort by age, and then the random part. */
const ID = /^[0-9a-z]{29}$/;

const MAX_LISTED = 50;

/**
 * Milliseconds for which one reading of the list answers everyone. It lasts longer for a large folder, so that reading
 * it again and again takes little of the processor.
 */
const LIST_MS = { least: 1000, perReplay: 0.2 };

/** Milliseconds since its last write within which a replay may still be running, here or in another process. */
const RUNNING_MS = 30_000;

/** The share of the cap that a process writes before it measures the folder again. */
const MEASURE_SHARE = 0.02;

export const newReplayId = (): string => Date.now().toString(36).padStart(TIME_DIGITS, '0') + randomPart();

/** A replay's name in the folder, or null for anything but an id. */
export const fileNameOf = (id: string): string | null => (ID.test(id) ? id + EXTENSION : null);

interface Survey {
  /** The rows of the replays whose file exists, newest first. */
  readonly rows: readonly number[];
  /** The rows of those that have left only a list entry or tags, because they were deleted by hand. */
  readonly deleted: readonly number[];
  readonly listed: ReadonlySet<number>;
  taggedAt(row: number): Tagged;
}

/** The replays on disk. A public room's replay also has a list entry, which is a JSON file in `listed/`. */
export class ReplayStore {
  readonly tags: Tags;
  /** For each match that this process is recording, by id: writes its latest ticks to the disk. Never rejects. */
  readonly flushers = new Map<string, () => Promise<void>>();
  private readonly listFolder: string;
  private unmeasuredBytes = 0;
  private isPruning = false;
  private listing: { readonly entries: Promise<ListedReplay[]>; expiresAt: number } | null = null;
  private replayCount = 0;

  constructor(
    readonly folder: string,
    readonly maxBytes: number,
    private readonly log: Logger,
  ) {
    this.listFolder = join(folder, 'listed');
    this.tags = new Tags(folder);
  }

  pathOf(id: string): string {
    return join(this.folder, id + EXTENSION);
  }

  /** Newest first. */
  list(): Promise<ListedReplay[]> {
    if (this.listing && performance.now() <= this.listing.expiresAt) return this.listing.entries;
    const startedAt = performance.now();
    const entries = this.readList().finally(() => {
      listing.expiresAt = startedAt + Math.max(LIST_MS.least, LIST_MS.perReplay * this.replayCount);
    });
    const listing = { entries, expiresAt: Infinity };
    this.listing = listing;
    return entries;
  }

  /** Null unless the replay is listed publicly. */
  listEntryOf(id: string): Promise<ListedReplay | null> {
    return ID.test(id) ? this.readListEntry(id).catch(() => null) : Promise.resolve(null);
  }

  /** Enough of a replay's file to hold its level. Null if there is no such replay. */
  async readStart(id: string): Promise<Uint8Array | null> {
    return ID.test(id) ? buffer(createReadStream(this.pathOf(id), { end: LIMITS.fileBytes })).catch(() => null) : null;
  }

  async writeListEntry(listEntry: ListedReplay): Promise<void> {
    const path = join(this.listFolder, listEntry.id);
    await makeFolder(this.listFolder);
    // Renamed into place, so that no reader and no crash finds half of one.
    await writeFile(`${path}.new`, JSON.stringify(listEntry));
    await rename(`${path}.new`, `${path}.json`);
  }

  async remove(id: string, tags: readonly string[]): Promise<void> {
    for (const ending of ['json', 'new']) await rm(join(this.listFolder, `${id}.${ending}`), { force: true });
    await rm(this.pathOf(id), { force: true });
    await this.tags.remove(id, tags);
  }

  /** Marks a replay whose link was opened, so that it is kept for longer. Never rejects. */
  noteOpened(id: string): Promise<void> {
    // A failure is harmless: nothing can be deleted from a folder that can't be written.
    return this.tags.add(id, 'valued').catch(() => undefined);
  }

  noteWritten(bytes: number): void {
    this.unmeasuredBytes += bytes;
    if (this.unmeasuredBytes > MEASURE_SHARE * this.maxBytes) void this.prune();
  }

  /** Deletes replays until the rest fit the cap. A cap of 0 only stops recording. Never rejects. */
  async prune(): Promise<void> {
    if (this.isPruning || this.maxBytes === 0) return;
    this.isPruning = true;
    this.unmeasuredBytes = 0;
    try {
      const survey = await this.survey();
      const victims = await this.chooseVictims(survey);
      for (const row of survey.deleted.concat(victims)) {
        const { id, tags } = survey.taggedAt(row);
        await this.remove(id, tags);
      }
      if (victims.length > 0) this.log.info({ deleted: victims.length }, 'Deleted the oldest replays');
    } catch (err) {
      this.log.error({ err }, 'Could not delete the oldest replays');
    }
    this.isPruning = false;
  }

  private async survey(): Promise<Survey> {
    const inventory = new Inventory();
    const [listed, files] = [new Set<number>(), new Set<number>()];
    // A replay's file is made before its list entry and tags, so reading in this order never takes a new one for
    // deleted.
    await this.tags.forEachTag((id, tag) => ID.test(id) && inventory.addTag(inventory.rowOf(id), tag));
    await forEachId(this.listFolder, '.json', (id) => listed.add(inventory.rowOf(id)));
    await forEachId(this.folder, EXTENSION, (id) => files.add(inventory.rowOf(id)));
    this.replayCount = files.size;
    return {
      rows: await sortInSlices([...files], inventory.newestFirst),
      deleted: await mapInSlices(inventory.rows(), (row) => (files.has(row) ? null : row)),
      listed,
      taggedAt(row) {
        const [id, ...tags] = inventory.idAndTags(row);
        return describe(id, tags);
      },
    };
  }

  /** Measures every replay, and gives the rows of those that must go. */
  private async chooseVictims({ rows, deleted, listed, taggedAt }: Survey): Promise<number[]> {
    const [measured, sizes] = [[] as number[], new Float64Array(rows.length + deleted.length)];
    const running = new Set<number>();
    for (const row of rows) {
      const { id, tags } = taggedAt(row);
      const file = await diskUseOf(this.pathOf(id));
      if (file === null) continue;
      const listEntry = listed.has(row) ? await diskUseOf(join(this.listFolder, `${id}.json`)) : null;
      measured.push(row);
      sizes[row] = file.bytes + (listEntry?.bytes ?? 0) + tags.length * ENTRY_BYTES;
      // A file from the future was written before the system's clock was set back.
      if (!tags.includes('junk') && Math.abs(Date.now() - file.writtenAt) < RUNNING_MS) running.add(row);
    }
    const storedAt = (row: number): Stored =>
      Object.assign(taggedAt(row), { bytes: sizes[row] as number, isRunning: running.has(row) });
    return evictions(measured, storedAt, this.maxBytes);
  }

  private async readListEntry(id: string): Promise<ListedReplay> {
    return listedReplaySchema.parse(JSON.parse(await readFile(join(this.listFolder, `${id}.json`), 'utf8')));
  }

  private async readList(): Promise<ListedReplay[]> {
    const { rows, listed, taggedAt } = await this.survey();
    const read = (row: number): Promise<ListedReplay> => this.readListEntry(taggedAt(row).id);
    const waiting = await listingOrder(await mapInSlices(rows, (row) => (listed.has(row) ? row : null)), taggedAt);
    const entries: ListedReplay[] = [];
    while (entries.length < MAX_LISTED && waiting.length > 0) {
      const batch = await Promise.allSettled(waiting.splice(0, MAX_LISTED - entries.length).map(read));
      entries.push(...batch.flatMap((listEntry) => (listEntry.status === 'fulfilled' ? listEntry.value : [])));
    }
    return entries.sort((a, b) => (a.id < b.id ? 1 : -1));
  }
}

/** Files of other names are not ours. */
function forEachId(folder: string, extension: string, visit: (id: string) => void): Promise<void> {
  return forEachName(folder, (name) => {
    const stem = name.slice(0, -extension.length);
    if (name.endsWith(extension) && ID.test(stem)) visit(stem);
  });
}
