// Folded beds of rock or ice.

import { type Vec, vec } from '@throughline/sim';
import { fill, polygon } from '../../art/canvas.ts';
import { type Drawing, pattern } from '../../art/drawing.ts';
import { randomFrom, steps } from './random.ts';

/** Its thickness in metres, and its colour. A bed with no colour is left clear. */
type Bed = readonly [thickness: number, colour?: string];

/** A pattern that repeats both ways, and is as high as its beds together. They rise and fall by about `fold` metres. */
export function strata(width: number, fold: number, seed: number, beds: readonly Bed[]): Drawing {
  const heightBelow = (index: number): number => beds.slice(0, index).reduce((sum, [thickness]) => sum + thickness, 0);
  const height = heightBelow(beds.length);
  const xs = steps(-width / 2 - 1, width / 2 + 1, 0.25);
  const wave = (x: number, count: number, phase: number): number => Math.sin((2 * Math.PI * count * x) / width + phase);
  return pattern(width, height, (ctx) => {
    const random = randomFrom(seed);
    const phases = beds.map(() => random(0, 7));
    const floorOf = (index: number, lift: number): Vec[] => {
      const [y, phase] = [heightBelow(index), phases[index % beds.length] as number];
      // The fold shifts with height, so that beds swell and thin together.
      const drift = Math.sin((2 * Math.PI * y) / height);
      const rise = (x: number): number => wave(x, 1, drift) + 0.35 * wave(x, 2, seed - drift) + 0.1 * wave(x, 3, phase);
      return xs.map((x) => vec(x, lift + y + fold * rise(x)));
    };
    for (const lift of [-1.5 * height, -0.5 * height, 0.5 * height]) {
      for (const [index, [, colour]] of beds.entries()) {
        if (colour) fill(ctx, polygon([...floorOf(index, lift), ...floorOf(index + 1, lift).reverse()]), colour);
      }
    }
  });
}
