// Figures and words on a dark tag.

import { vec } from '@throughline/sim';
import { type Glyph, spriteOfGlyph } from './glyphs.ts';
import { COLOUR } from './palette.ts';
import type { SpriteBatch } from './sprite-batch.ts';

/** Metres: the height of a read-out, and the space round and between its parts. */
export const READOUT_HEIGHT = 0.64;
const SPACE = 0.2;

/** Energies are written in the first of these that keeps them under a thousand. */
const ENERGY_UNITS = ['J', 'kJ', 'MJ', 'GJ'] as const;

export const digitsOf = (figure: string): Glyph[] => Array.from(figure) as Glyph[];

/** To two decimal places at most, with no trailing zeros. */
export const figureOf = (amount: number): Glyph[] => digitsOf(String(Number(amount.toFixed(amount < 10 ? 2 : 1))));

export function energyGlyphs(joules: number): Glyph[] {
  const thousands = Math.min(ENERGY_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, Math.round(joules))) / 3));
  return [...digitsOf((joules / 1000 ** thousands).toFixed(thousands === 0 ? 0 : 1)), ENERGY_UNITS[thousands] ?? 'J'];
}

const widthOf = (glyphs: readonly Glyph[]): number =>
  glyphs.reduce((sum, glyph) => sum + spriteOfGlyph(glyph).advance, 0);

export const widthOfReadout = (parts: readonly Glyph[][]): number => widthOf(parts.flat()) + SPACE * (parts.length + 1);

/** Draws glyphs in a row, centred on the batch's origin. */
export function write(batch: SpriteBatch, glyphs: readonly Glyph[], tint: number): void {
  let x = -widthOf(glyphs) / 2;
  for (const sprite of glyphs.map(spriteOfGlyph)) {
    batch.draw(sprite, { at: vec(x + sprite.advance / 2, 0), tint });
    x += sprite.advance;
  }
}

export function drawPill(batch: SpriteBatch, width: number, height: number, tint: number): void {
  const straight = Math.max(0, width - height);
  // The dot's drawing has a clear margin.
  batch.draw('block', { width: straight, height: height * 0.95, tint });
  for (const side of [-1, 1]) batch.draw('dot', { at: vec((side * straight) / 2, 0), size: height, tint });
}

/** The first part is written in `tint`, and the others in white. */
export function drawReadout(batch: SpriteBatch, parts: readonly Glyph[][], tint: number = COLOUR.white): void {
  const width = widthOfReadout(parts);
  drawPill(batch, width, READOUT_HEIGHT, COLOUR.ink);
  let x = SPACE - width / 2;
  for (const [index, part] of parts.entries()) {
    write(batch.moved(vec(x + widthOf(part) / 2, 0)), part, index === 0 ? tint : COLOUR.white);
    x += widthOf(part) + SPACE;
  }
}
