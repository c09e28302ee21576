// The folder is the only index, so that several processes can share it.

import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type ListedReplay, listedReplaySchema } from '@throughline/netcode';
import { customAlphabet } from 'nanoid';
import type { Logger } from 'pino';
import { freshEnough } from '../fresh-enough.ts';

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
export class Archive {
  private readonly cards: string;
  private unweighedBytes = 0;
  private isPruning = false;

  constructor(
    readonly folder: string,
    readonly maxBytes: number,
    private readonly log: Logger,
  ) {
    this.cards = join(folder, 'listed');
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

  async unlist(id: string): Promise<void> {
    for (const ending of ['json', 'new']) await rm(join(this.cards, `${id}.${ending}`), { force: true });
  }

  async remove(id: string): Promise<void> {
    await this.unlist(id);
    await rm(this.pathOf(id), { force: true });
  }

  noteWritten(bytes: number): void {
    this.unweighedBytes += bytes;
    if (this.unweighedBytes > WEIGH_SHARE * this.maxBytes) void this.prune();
  }

  /** Deletes the oldest replays until the rest fit the cap. A cap of 0 only stops recording. Never rejects. */
  async prune(): Promise<void> {
    if (this.isPruning || this.maxBytes === 0) return;
    this.isPruning = true;
    this.unweighedBytes = 0;
    try {
      let [bytes, deleted] = [0, 0];
      for (const id of await idsIn(this.folder, EXTENSION)) {
        // Another process may have deleted it since.
        const file = await stat(this.pathOf(id)).catch(() => null);
        bytes += file?.size ?? 0;
        if (file === null || bytes <= this.maxBytes || Date.now() - file.mtimeMs < RUNNING_MS) continue;
        await this.remove(id);
        deleted++;
      }
      if (deleted > 0) this.log.info({ deleted }, 'Deleted the oldest replays');
    } catch (err) {
      this.log.error({ err }, 'Could not delete the oldest replays');
    }
    this.isPruning = false;
  }

  private async readCards(): Promise<ListedReplay[]> {
    const read = async (id: string): Promise<ListedReplay> => {
      // The host may have deleted the replay by hand.
      await stat(this.pathOf(id));
      return listedReplaySchema.parse(JSON.parse(await readFile(join(this.cards, `${id}.json`), 'utf8')));
    };
    const cards = await Promise.allSettled((await idsIn(this.cards, '.json')).slice(0, MAX_LISTED).map(read));
    return cards.flatMap((card) => (card.status === 'fulfilled' ? card.value : []));
  }
}

/** Newest first. Files of other names are not ours, and a folder that isn't there has none. */
async function idsIn(folder: string, extension: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return [];
    throw error;
  });
  const stems = names.filter((name) => name.endsWith(extension)).map((name) => name.slice(0, -extension.length));
  return stems
    .filter((stem) => ID.test(stem))
    .sort()
    .reverse();
}
