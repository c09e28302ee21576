import { expect, test } from 'vitest';
import { brawl } from './testing/brawl.ts';
import { Tally } from './testing/tally.ts';

const TICKS = 1000;

/** One room for each seed. A failure names its seed, so that a fix can be tried on that room alone. */
const [FIRST, LAST = FIRST] = (process.env.BRAWL_SEEDS ?? '1-500').split('-').map(Number);

/** Rooms that are sure to put everything to work. */
const PLENTY = 200;

/** Milliseconds for each room: many times what the slowest takes. */
const PATIENCE_MS = 60_000;

test(
  `nothing goes wrong in the random rooms ${FIRST} to ${LAST}`,
  () => {
    const tally = new Tally();
    const seeds = Array.from({ length: LAST - FIRST + 1 }, (_, index) => FIRST + index);
    const faults = seeds.flatMap((seed) => brawl(seed, TICKS, tally));
    const printed = Object.entries(tally.counts).filter(([name]) => /^(rooms|ticks|cross)/.test(name));
    process.stdout.write(`${JSON.stringify(Object.fromEntries(printed.sort()), null, 2)}\n`);
    expect(faults).toEqual([]);
    expect(tally.counts.ticks).toBe(seeds.length * TICKS);
    if (seeds.length >= PLENTY) expect(tally.missing).toEqual([]);
  },
  (LAST - FIRST + 1) * PATIENCE_MS,
);
