// A player's progress as saved text. Each chamber is read by itself, so that one bad entry doesn't lose the rest.

import type { Score } from '@throughline/campaign';
import * as z from 'zod';

/** The least time and the fewest portals of each solved chamber, by its id. The two may be from different runs. */
export type Bests = ReadonlyMap<string, Score>;

const FORMAT = 1;

const scoreSchema = z.object({ ticks: z.int().min(1), portals: z.int().min(0) });

const fileSchema = z.object({ format: z.number(), bests: z.record(z.string(), z.unknown()).catch({}) });

export const writeBests = (bests: Bests): string =>
  JSON.stringify({ format: FORMAT, bests: Object.fromEntries(bests) });

/** Never throws. What is missing or damaged counts as unsolved. A newer format is not ours to read or to replace. */
export function readBests(text: string | null): Bests | 'newer' {
  try {
    const { format, bests } = fileSchema.parse(JSON.parse(text ?? ''));
    if (format > FORMAT) return 'newer';
    return new Map(
      Object.entries(bests).flatMap(([id, entry]) => {
        const { data } = scoreSchema.safeParse(entry);
        return data ? [[id, data]] : [];
      }),
    );
  } catch {
    return new Map();
  }
}

export function mergeBests(some: Bests, others: Bests): Bests {
  const merged = new Map(some);
  for (const [id, score] of others) {
    const { ticks, portals } = merged.get(id) ?? score;
    merged.set(id, { ticks: Math.min(ticks, score.ticks), portals: Math.min(portals, score.portals) });
  }
  return merged;
}
