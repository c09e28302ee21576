// The levels made in the editor, in the browser's storage. Each has a key to itself, so two tabs never rewrite one list.

import { writeLevel } from '@throughline/sim';
import * as z from 'zod';
import { keysStartingWith, readText, removeText, requestPersistence, writeText } from '../../lib/storage.ts';
import { type LevelDoc, readDoc } from './level-doc.ts';

export const LEVEL_PREFIX = 'throughline.level.';
const FORMAT = 1;

const entrySchema = z.object({ format: z.literal(FORMAT), savedAt: z.number(), text: z.string() });

export interface StoredLevel {
  readonly id: string;
  /** Null if this version can't read it. It is then left as it is. */
  readonly doc: LevelDoc | null;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** False if the browser refused it, so that it lasts only as long as the page. */
  readonly isKept: boolean;
}

/** Such as "m5x0k2-9f3a": the time, and enough randomness to tell two tabs apart. */
export const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;

export class LevelStore {
  /** The levels that storage refused, kept in memory. */
  private readonly refused = new Map<string, StoredLevel>();
  /** What this page last saw under each id. Anything else there is another tab's work. */
  private readonly seen = new Map<string, string | null>();

  get isAllKept(): boolean {
    return this.refused.size === 0;
  }

  isKept(id: string): boolean {
    return !this.refused.has(id);
  }

  /** The latest first. */
  list(): StoredLevel[] {
    const ids = keysStartingWith(LEVEL_PREFIX).map((key) => key.slice(LEVEL_PREFIX.length));
    return [...new Set([...ids, ...this.refused.keys()])]
      .flatMap((id) => this.refused.get(id) ?? entryOf(id, this.stored(id)) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  open(id: string): StoredLevel | undefined {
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
    const stored = JSON.stringify({ format: FORMAT, savedAt, text: writeLevel(doc) });
    const isKept = writeText(LEVEL_PREFIX + id, stored);
    if (isKept) this.seen.set(id, stored);
    requestPersistence();
    this.refused.delete(wanted);
    if (!isKept) this.refused.set(id, { id, doc, savedAt, isKept: false });
    return id;
  }

  /** Tells one save of a level from the next, without reading the level. Undefined if it is not stored. */
  savedAt(id: string): number | undefined {
    const time = /"savedAt":(\d+)/.exec(this.rawText(id))?.[1];
    return time === undefined ? undefined : Number(time);
  }

  /** Just what is stored, so that a level which this version can't read can still be exported. */
  rawText(id: string): string {
    return this.stored(id) ?? '';
  }

  remove(id: string): void {
    this.refused.delete(id);
    removeText(LEVEL_PREFIX + id);
  }

  private stored(id: string): string | null {
    return readText(LEVEL_PREFIX + id);
  }
}

function entryOf(id: string, stored: string | null): StoredLevel | undefined {
  if (stored === null) return undefined;
  try {
    const { savedAt, text } = entrySchema.parse(JSON.parse(stored));
    return { id, doc: readDoc(text), savedAt, isKept: true };
  } catch {
    return { id, doc: null, savedAt: 0, isKept: true };
  }
}
