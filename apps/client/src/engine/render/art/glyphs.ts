// The characters of a read-out. Figures change on every frame, so they are set from sprites instead of being painted.

import { RULE_LIST, ZERO } from '@throughline/sim';
import { drawText } from './canvas.ts';
import type { Drawing } from './drawing.ts';
import { COLOUR, css } from './palette.ts';

/** Metres: the size of the type. */
const SIZE = 0.42;

/** The names of door frames. I and O would be read as figures. */
export const LETTERS = [
  ...(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'J', 'K', 'L', 'M'] as const),
  ...(['N', 'P', 'Q', 'R', 'S', 'T', 'U', 'V', 'W', 'X', 'Y', 'Z'] as const),
] as const;

/** Metres that each takes along a line. Digits all take the same, so that a changing figure keeps still. */
const ADVANCES = {
  ...{ 0: 0.25, 1: 0.25, 2: 0.25, 3: 0.25, 4: 0.25, 5: 0.25, 6: 0.25, 7: 0.25, 8: 0.25, 9: 0.25, '.': 0.12 },
  ...{ 'm/s': 0.9, J: 0.4, kJ: 0.6, MJ: 0.75, GJ: 0.7 },
  ...{ kg: 0.6, s: 0.34, '%': 0.36, '/': 0.26, max: 0.95, '+': 0.36, '−': 0.36, '×': 0.36 },
  ...(Object.fromEntries(RULE_LIST.flatMap(({ readout }) => (readout ? [[readout.unit, 0.36]] : []))) as object),
  ...(Object.fromEntries(LETTERS.map((name) => [name, 0.36])) as Record<(typeof LETTERS)[number], number>),
} as const;

/** A whole word as one sprite. */
interface Word extends Drawing {
  readonly text: string;
  /** Metres that it takes along a line. */
  readonly advance: number;
}

/** A shared character or unit, or a word of an element's own. */
export type Glyph = keyof typeof ADVANCES | Word;

export const word = (text: string, advance: number): Word => ({
  text,
  advance,
  width: advance + 0.1,
  height: 1.4 * SIZE,
  paint: (ctx) => drawText(ctx, text, ZERO, SIZE, css(COLOUR.white)),
});

export const GLYPHS = Object.fromEntries(
  Object.entries(ADVANCES).map(([text, advance]) => [`glyph${text}`, word(text, advance)]),
) as Record<`glyph${keyof typeof ADVANCES}`, Word>;

export const spriteOfGlyph = (glyph: Glyph): Word => (typeof glyph === 'object' ? glyph : GLYPHS[`glyph${glyph}`]);
