// What the list and eviction need to know about each replay. A tag is an empty file named `ID.TAG`, so it takes no disk
// block, processes can add tags without a lock, and one listing of the folder reads them all.

import { createHash } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { forEachName, makeFolder } from './folder.ts';

/** The folder's name carries the version of this format. */
const FOLDER = 'tags-1';

const SOURCE_PREFIX = 'from-';

/** Hex digits of a source's hash that are kept: enough to tell sources apart, and far too few to identify one. */
const SOURCE_DIGITS = 4;

/** Who caused a replay to be recorded: the host's network address, and the room's code. A tag keeps only their digests. */
export interface ReplaySource {
  readonly address: string;
  readonly room: string;
}

/** `junk` ended within seconds, unsolved. `valued` was solved, or its link was opened. */
export type Rank = 'junk' | 'ordinary' | 'valued';

export interface Tagged extends ReplaySource {
  readonly id: string;
  readonly rank: Rank;
  readonly tags: readonly string[];
}

export type Tag = 'junk' | 'valued' | `${typeof SOURCE_PREFIX}${string}`;

export function sourceTag({ address, room }: ReplaySource): Tag {
  const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, SOURCE_DIGITS);
  return `${SOURCE_PREFIX}${digest(address)}-${digest(room)}`;
}

/** A replay with no source was put there by hand or by an earlier release, and may be anyone's best run. */
export function describe(id: string, tags: readonly string[] = []): Tagged {
  const source = tags.find((tag) => tag.startsWith(SOURCE_PREFIX));
  const [, address = '', room = ''] = source?.split('-') ?? [];
  const rank = source === undefined || tags.includes('valued') ? 'valued' : tags.includes('junk') ? 'junk' : 'ordinary';
  return { id, address, room, rank, tags };
}

export class Tags {
  private readonly folder: string;

  constructor(replayFolder: string) {
    this.folder = join(replayFolder, FOLDER);
  }

  async add(id: string, tag: Tag): Promise<void> {
    await makeFolder(this.folder);
    await writeFile(join(this.folder, `${id}.${tag}`), '');
  }

  async remove(id: string, tags: readonly string[]): Promise<void> {
    for (const tag of tags) await rm(join(this.folder, `${id}.${tag}`), { force: true });
  }

  forEachTag(visit: (id: string, tag: string) => void): Promise<void> {
    return forEachName(this.folder, (name) => {
      const [id = '', tag] = name.split('.');
      if (tag !== undefined) visit(id, tag);
    });
  }
}
