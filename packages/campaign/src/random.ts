import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

export interface Random {
  between(low: number, high: number): number;
  chance(share: number): boolean;
  /** Undefined only if there are no choices. */
  pick<Choice>(choices: readonly Choice[]): Choice | undefined;
}

export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  const between = (low: number, high: number): number => low + (high - low) * uniformFloat64(generator);
  return {
    between,
    chance: (share) => between(0, 1) < share,
    pick: (choices) => choices[Math.floor(between(0, choices.length))],
  };
}
