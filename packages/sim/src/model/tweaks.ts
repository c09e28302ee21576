import type { Tweaks } from '../level/settings.ts';
import { terrainOf } from '../level/terrain.ts';
import type { Level } from './level.ts';

/**
 * How many tweaked levels are cached by content, because a rollback makes the same tweaks again. The cache can't alter
 * a result.
 */
const REMEMBERED = 4;

const byIdentity = new WeakMap<Tweaks, Level>();
const byContent = new WeakMap<Level, Map<string, Level>>();
const originals = new WeakMap<Level, Level>();

/** A level as its file has it, given that or any tweaked form of it. */
export const untweaked = (level: Level): Level => originals.get(level) ?? level;

/** A level as its players have made it. While the rows stay the same, so does the identity of its `grid`. */
export function tweaked(level: Level, tweaks: Tweaks | null): Level {
  const original = untweaked(level);
  if (tweaks === null) return original;
  const known = byIdentity.get(tweaks);
  if (known && untweaked(known) === original) return known;

  const recent = byContent.get(original) ?? new Map<string, Level>();
  const key = JSON.stringify(tweaks);
  const made = recent.get(key) ?? make(original, tweaks, [original, ...recent.values()]);
  recent.delete(key);
  byContent.set(original, new Map([...recent, [key, made] as const].slice(-REMEMBERED)));
  byIdentity.set(tweaks, made);
  return made;
}

function make(original: Level, tweaks: Tweaks, others: readonly Level[]): Level {
  const file = { ...original.file, ...tweaks };
  const alike = others.find((other) => other.file.rows.every((row, index) => row === file.rows[index]));
  // Paint changes no shape, so faces keep their ids, and whatever is mounted on one stays where it is.
  const made = { ...(alike ?? { ...original, ...terrainOf(file.rows) }), file };
  originals.set(made, original);
  return made;
}
