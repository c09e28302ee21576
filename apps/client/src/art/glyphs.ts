// The characters of a read-out. Figures change on every frame, so they are set from sprites instead of being painted.

import { ZERO } from '@throughline/sim';
import { letter } from './brush.ts';
import type { Drawing } from './drawings.ts';
import { COLOUR, css } from './palette.ts';

/** Metres: the size of the type. */
const SIZE = 0.42;

/** Metres that each takes along a line. Digits all take the same, so that a changing figure keeps still. */
export const ADVANCES = {
  ...{ 0: 0.25, 1: 0.25, 2: 0.25, 3: 0.25, 4: 0.25, 5: 0.25, 6: 0.25, 7: 0.25, 8: 0.25, 9: 0.25, '.': 0.12 },
  ...{ 'm/s': 0.9, J: 0.4, kJ: 0.6, MJ: 0.75, GJ: 0.7 },
} as const;

export type Glyph = keyof typeof ADVANCES;

export const GLYPHS = Object.fromEntries(
  Object.entries(ADVANCES).map(([text, advance]): [string, Drawing] => [
    `glyph${text}`,
    { width: advance + 0.1, height: 1.4 * SIZE, paint: (brush) => letter(brush, text, ZERO, SIZE, css(COLOUR.white)) },
  ]),
) as Record<`glyph${Glyph}`, Drawing>;
