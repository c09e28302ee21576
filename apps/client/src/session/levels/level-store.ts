// The builder's own levels, in the browser's storage. Each has a key to itself, so two tabs never rewrite one list.

import { writeLevel } from '@throughline/sim';
import * as z from 'zod';
import { requestPersistence } from '../../lib/storage.ts';
import { type LevelDoc, readDoc } from './level-doc.ts';

export const LEVEL_PREFIX = 'throughline.level.';
const SHELF_FORMAT = 1;

const entrySchema = z.object({ format: z.literal(SHELF_FORMAT), savedAt: z.number(), text: z.string() });

export interface Entry {
  readonly id: string;
  /** Null if this version can't read it. It is then left as it is. */
  readonly doc: LevelDoc | null;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** False if the browser refused it, so that it lasts only as long as the page. */
  readonly isKept: boolean;
}

/** Such as "m5x0k2-9f3a": the time, and enough chance to tell two tabs apart. */
export const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;

export class LevelStore {
  /** What storage would not take. */
  private readonly refused = new Map<string, Entry>();
  /** What this page last saw under each id. Anything else there is another tab's work. */
  private readonly seen = new Map<string, string | null>();

  /** Where storage is blocked, even naming it throws, so it is asked for each time. */
  constructor(private readonly storage: () => Storage) {}

  get isAllKept(): boolean {
    return this.refused.size === 0;
  }

  isKept(id: string): boolean {
    return !this.refused.has(id);
  }

  /** The latest first. */
  list(): Entry[] {
    const keys = this.attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)));
    const ids = (keys ?? []).flatMap((key) => (key?.startsWith(LEVEL_PREFIX) ? key.slice(LEVEL_PREFIX.length) : []));
    return [...new Set([...ids, ...this.refused.keys()])]
      .flatMap((id) => this.refused.get(id) ?? entryOf(id, this.stored(id)) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  open(id: string): Entry | undefined {
    if (this.refused.has(id)) return this.refused.get(id);
    const stored = this.stored(id);
    const entry = entryOf(id, stored);
    // What can't be read must never count as this page's own, or the next save would replace it.
    if (entry?.doc) this.seen.set(id, stored);
    return entry;
  }

  /** Returns the id that it went under: a new one if another tab has changed this level, so that both are kept. */
  save(wanted: string, doc: LevelDoc): string {
    const there = this.stored(wanted);
    const id = there === null || there === this.seen.get(wanted) ? wanted : newId();
    const savedAt = Date.now();
    const stored = JSON.stringify({ format: SHELF_FORMAT, savedAt, text: writeLevel(doc) });
    const isKept = this.attempt((storage) => {
      storage.setItem(LEVEL_PREFIX + id, stored);
      return this.seen.set(id, stored);
    });
    requestPersistence();
    this.refused.delete(wanted);
    if (!isKept) this.refused.set(id, { id, doc, savedAt, isKept: false });
    return id;
  }

  /** Just what is stored, so that a level which this version can't read can still be taken away. */
  rawText(id: string): string {
    return this.stored(id) ?? '';
  }

  remove(id: string): void {
    this.refused.delete(id);
    this.attempt((storage) => storage.removeItem(LEVEL_PREFIX + id));
  }

  private stored(id: string): string | null {
    return this.attempt((storage) => storage.getItem(LEVEL_PREFIX + id)) ?? null;
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

function entryOf(id: string, stored: string | null): Entry | undefined {
  if (stored === null) return undefined;
  try {
    const { savedAt, text } = entrySchema.parse(JSON.parse(stored));
    return { id, doc: readDoc(text), savedAt, isKept: true };
  } catch {
    return { id, doc: null, savedAt: 0, isKept: true };
  }
}
