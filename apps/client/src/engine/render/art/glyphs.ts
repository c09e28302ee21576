// The characters of a read-out. Figures change on every frame, so they are set from sprites instead of being painted.

import { ZERO } from '@throughline/sim';
import { letter } from './brush.ts';
import type { Drawing } from './drawings.ts';
import { COLOUR, css } from './palette.ts';

/** Metres: the size of the type. */
const SIZE = 0.42;

/** The names of door frames. I and O would be read as figures. */
export const LETTERS = [
  ...(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'J', 'K', 'L', 'M'] as const),
  ...(['N', 'P', 'Q', 'R', 'S', 'T', 'U', 'V', 'W', 'X', 'Y', 'Z'] as const),
] as const;

/** Metres that each takes along a line. Digits all take the same, so that a changing figure keeps still. */
export const ADVANCES = {
  ...{ 0: 0.25, 1: 0.25, 2: 0.25, 3: 0.25, 4: 0.25, 5: 0.25, 6: 0.25, 7: 0.25, 8: 0.25, 9: 0.25, '.': 0.12 },
  ...{ 'm/s': 0.9, J: 0.4, kJ: 0.6, MJ: 0.75, GJ: 0.7 },
  ...{ kg: 0.6, s: 0.34, '%': 0.36, '/': 0.26, max: 0.95, '+': 0.36 },
  ...{
    Press: 1.05,
    'Turn on': 1.45,
    'Turn off': 1.5,
    'Take cable': 2.1,
    Link: 0.9,
    to: 0.6,
    Unlink: 1.35,
    'Put back': 1.75,
  },
  ...(Object.fromEntries(LETTERS.map((name) => [name, 0.36])) as Record<(typeof LETTERS)[number], number>),
} as const;

export type Glyph = keyof typeof ADVANCES;

export const GLYPHS = Object.fromEntries(
  Object.entries(ADVANCES).map(([text, advance]): [string, Drawing] => [
    `glyph${text}`,
    { width: advance + 0.1, height: 1.4 * SIZE, paint: (brush) => letter(brush, text, ZERO, SIZE, css(COLOUR.white)) },
  ]),
) as Record<`glyph${Glyph}`, Drawing>;
