import type { Pair, Tally } from './pair.ts';

/** Milliseconds of play below which a room's pace says nothing, since ticks arrive in batches. */
const MIN_MEASURED_MS = 500;

/** The keys are those of the command's JSON. */
export interface Figures {
  readonly opened: number;
  readonly refused: number;
  readonly lost: number;
  readonly solved: number;
  readonly lateInputPercent: number;
  /** Null if no room has played. */
  readonly slowestTicksPerSecond: number | null;
  readonly rejoins: number;
  /** How many rooms were refused, and how many lost, for each cause. */
  readonly refusals: Readonly<Record<string, number>>;
  readonly losses: Readonly<Record<string, number>>;
}

/** `pairs` are those whose rooms opened, and `refusals` has a cause for each of the others. */
export function figuresOf(pairs: readonly Pair[], refusals: readonly string[], { solves }: Tally): Figures {
  const counts = pairs.flatMap(({ bots }) => bots.map((bot) => bot.counts));
  const total = (key: keyof (typeof counts)[number]): number => counts.reduce((sum, count) => sum + count[key], 0);
  const paces = counts.filter(({ ms }) => ms >= MIN_MEASURED_MS).map(({ ticks, ms }) => (1000 * ticks) / ms);
  const losses = pairs.flatMap(({ loss }) => loss ?? []);
  return {
    opened: pairs.length,
    refused: refusals.length,
    lost: losses.length,
    solved: solves,
    lateInputPercent: (100 * total('lateInputs')) / Math.max(1, total('inputs')),
    slowestTicksPerSecond: paces.length > 0 ? Math.min(...paces) : null,
    rejoins: total('rejoins'),
    refusals: countEach(refusals),
    losses: countEach(losses),
  };
}

function countEach(causes: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const cause of causes) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  return Object.fromEntries(counts);
}
