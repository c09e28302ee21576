// The folder is the only index, so that several processes can share it.

import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type ListedReplay, listedReplaySchema } from '@throughline/netcode';
import { customAlphabet } from 'nanoid';
import type { Logger } from 'pino';
import { freshEnough } from '../infra/cache.ts';
import { diskUseOf, ENTRY_BYTES, namesIn } from './folder.ts';
import { evictions, listingOrder, type Stored } from './retention.ts';
import { describe, Tags } from './tags.ts';

const EXTENSION = '.tlreplay';

/** 103 bits. In one case, because some file systems can't tell two apart. */
const randomPart = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 20);

/** The time in 9 characters, so that names sort by age, and then the random part. */
const ID = /^[0-9a-z]{29}$/;

const MAX_LISTED = 50;

/** Milliseconds for which one reading of the list answers everyone. */
const LIST_MS = 1000;

/** Milliseconds since its last write within which a replay may still be running, here or in another process. */
const RUNNING_MS = 30_000;

/** The share of the cap that a process writes between two weighings of the folder. */
const WEIGH_SHARE = 0.02;

export const newReplayId = (): string => Date.now().toString(36).padStart(9, '0') + randomPart();

/** A replay's name in the folder, or null for anything but an id. */
export const fileNameOf = (id: string): string | null => (ID.test(id) ? id + EXTENSION : null);

/** The replays on disk. A public room's has a card in `listed/`, which is its entry in the list. */
export class ReplayStore {
  readonly tags: Tags;
  /** For each match that this process is recording, by id: writes its latest ticks to the disk. Never rejects. */
  readonly flushers = new Map<string, () => Promise<void>>();
  private readonly cards: string;
  private unweighedBytes = 0;
  private isPruning = false;

  constructor(
    readonly folder: string,
    readonly maxBytes: number,
    private readonly log: Logger,
  ) {
    this.cards = join(folder, 'listed');
    this.tags = new Tags(folder);
  }

  pathOf(id: string): string {
    return join(this.folder, id + EXTENSION);
  }

  /** Newest first. */
  readonly list = freshEnough(LIST_MS, () => this.readCards());

  async enlist(card: ListedReplay): Promise<void> {
    const path = join(this.cards, card.id);
    await mkdir(this.cards, { recursive: true });
    // Renamed into place, so that no reader and no crash finds half of one.
    await writeFile(`${path}.new`, JSON.stringify(card));
    await rename(`${path}.new`, `${path}.json`);
  }

  async remove(id: string, tags: readonly string[]): Promise<void> {
    for (const ending of ['json', 'new']) await rm(join(this.cards, `${id}.${ending}`), { force: true });
    await rm(this.pathOf(id), { force: true });
    await this.tags.remove(id, tags);
  }

  /** Someone has followed its link, so it is kept for longer. Never rejects. */
  noteOpened(id: string): Promise<void> {
    // A folder that can't be written deletes nothing either.
    return this.tags.add(id, 'valued').catch(() => undefined);
  }

  noteWritten(bytes: number): void {
    this.unweighedBytes += bytes;
    if (this.unweighedBytes > WEIGH_SHARE * this.maxBytes) void this.prune();
  }

  /** Deletes replays until the rest fit the cap. A cap of 0 only stops recording. Never rejects. */
  async prune(): Promise<void> {
    if (this.isPruning || this.maxBytes === 0) return;
    this.isPruning = true;
    this.unweighedBytes = 0;
    try {
      const victims = evictions(await this.weigh(), this.maxBytes);
      for (const { id, tags } of victims) await this.remove(id, tags);
      if (victims.length > 0) this.log.info({ deleted: victims.length }, 'Deleted the oldest replays');
    } catch (err) {
      this.log.error({ err }, 'Could not delete the oldest replays');
    }
    this.isPruning = false;
  }

  /** Every replay, newest first. It clears away the cards and tags of those that were deleted by hand. */
  private async weigh(): Promise<Stored[]> {
    // A replay's file is made before its card and tags, so in this order a new one never looks deleted.
    const [tags, listed] = [await this.tags.read(), new Set(await idsIn(this.cards, '.json'))];
    const ids = new Set(await idsIn(this.folder, EXTENSION));
    for (const id of new Set([...tags.keys(), ...listed])) {
      if (ID.test(id) && !ids.has(id)) await this.remove(id, tags.get(id) ?? []);
    }
    const stored: Stored[] = [];
    for (const id of ids) {
      const [replay, file] = [describe(id, tags.get(id)), await diskUseOf(this.pathOf(id))];
      if (file === null) continue;
      const card = listed.has(id) ? await diskUseOf(join(this.cards, `${id}.json`)) : null;
      const bytes = file.bytes + (card?.bytes ?? 0) + replay.tags.length * ENTRY_BYTES;
      // A file from the future was written before the system's clock was set back.
      const isRunning = !replay.tags.includes('junk') && Math.abs(Date.now() - file.writtenAt) < RUNNING_MS;
      stored.push({ ...replay, bytes, isRunning });
    }
    return stored;
  }

  private async readCards(): Promise<ListedReplay[]> {
    const [ids, tags] = [await idsIn(this.cards, '.json'), await this.tags.read()];
    const read = async (id: string): Promise<ListedReplay> =>
      listedReplaySchema.parse(JSON.parse(await readFile(join(this.cards, `${id}.json`), 'utf8')));
    // The host may have deleted replays by hand.
    const files = new Set(await namesIn(this.folder));
    const waiting = listingOrder(ids.filter((id) => files.has(id + EXTENSION)).map((id) => describe(id, tags.get(id))));
    const cards: ListedReplay[] = [];
    while (cards.length < MAX_LISTED && waiting.length > 0) {
      const batch = await Promise.allSettled(waiting.splice(0, MAX_LISTED - cards.length).map(({ id }) => read(id)));
      cards.push(...batch.flatMap((card) => (card.status === 'fulfilled' ? card.value : [])));
    }
    return cards.sort((a, b) => (a.id < b.id ? 1 : -1));
  }
}

/** Newest first. Files of other names are not ours. */
async function idsIn(folder: string, extension: string): Promise<string[]> {
  return (await namesIn(folder))
    .filter((name) => name.endsWith(extension))
    .map((name) => name.slice(0, -extension.length))
    .filter((stem) => ID.test(stem))
    .sort()
    .reverse();
}
