// A player's progress as saved text. Each chamber is read by itself, so that one bad entry doesn't lose the rest.

import type { Score } from '@throughline/campaign';
import * as z from 'zod';
import type { Format } from '../../lib/storage.ts';

/**
 * The least time and the fewest portals of each solved chamber, by its id, or from its second layout on by
 * `ID@LAYOUT`. The two may be from different runs.
 */
export type Bests = ReadonlyMap<string, Score>;

const scoreSchema = z.object({ ticks: z.int().min(1), portals: z.int().min(0) });

const fieldsSchema = z.object({ bests: z.record(z.string(), z.unknown()).catch({}) });

/** What is missing or damaged counts as unsolved. */
export const PROGRESS_FORMAT: Format<{ readonly bests: Readonly<Record<string, Score>> }> = {
  version: 1,
  parse(fields) {
    const sound = Object.entries(fieldsSchema.parse(fields).bests).flatMap(([id, entry]) => {
      const { data } = scoreSchema.safeParse(entry);
      return data ? [[id, data]] : [];
    });
    return { bests: Object.fromEntries(sound) };
  },
};

export function mergeBests(some: Bests, others: Bests): Bests {
  const merged = new Map(some);
  for (const [id, score] of others) {
    const { ticks, portals } = merged.get(id) ?? score;
    merged.set(id, { ticks: Math.min(ticks, score.ticks), portals: Math.min(portals, score.portals) });
  }
  return merged;
}
