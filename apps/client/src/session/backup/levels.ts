// The editor's levels in a backup. They are copied as stored, so a level that this version can't read is backed up too.

import { keysStartingWith, readText, writeText } from '../../lib/storage.ts';
import { LEVEL_PREFIX, newId } from '../levels/level-store.ts';

/** Each stored entry, by its level's id. */
export type Levels = Readonly<Record<string, string>>;

export const storedLevels = (): Levels =>
  Object.fromEntries(
    keysStartingWith(LEVEL_PREFIX).map((key) => [key.slice(LEVEL_PREFIX.length), readText(key) ?? '']),
  );

/** Adds those that aren't here. One whose id is taken by a different level gets a new id, so both are kept. */
export function restoreLevels(levels: Levels): { readonly added: number; readonly refused: number } {
  const here = new Set(Object.values(storedLevels()).map(levelIn));
  const missing = Object.entries(levels).filter(([, entry]) => !here.has(levelIn(entry)));
  let added = 0;
  for (const [wanted, entry] of missing) {
    let id = /^[\w-]+$/.test(wanted) ? wanted : newId();
    while (readText(LEVEL_PREFIX + id) !== null) id = newId();
    if (writeText(LEVEL_PREFIX + id, entry)) added++;
  }
  return { added, refused: missing.length - added };
}

/** An entry without its time of saving, for comparing levels. */
function levelIn(entry: string): string {
  try {
    return JSON.stringify({ ...JSON.parse(entry), savedAt: 0 });
  } catch {
    return entry;
  }
}
