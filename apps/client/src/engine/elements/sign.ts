import { type Element, toVec, ZERO } from '@throughline/sim';
import { type Canvas2D, drawText, widthOfText } from '../render/art/canvas.ts';
import { type Decal, decalAt } from '../render/art/decal.ts';
import { css } from '../render/art/palette.ts';
import { linesAcross } from './shared/obstacles.ts';
import type { Presentation } from './shared/presentation.ts';

/** The width of an average letter, in heights: a close estimate for routing wires, and a generous one for clicking on. */
const LETTER_WIDTH = { close: 0.55, generous: 0.6 };

function decal({ at, text, size }: Element<'sign'>): Decal {
  // Large lettering is decoration and stays faint. Small lettering is there to be read.
  const [alpha, weight] = size >= 1 ? [0.3, 800] : [0.85, 500];
  const em = 1.15 * size;
  const paint = (ctx: Canvas2D): void => drawText(ctx, text, ZERO, em, css(0x2c3c5c, alpha), weight);
  return decalAt({ width: widthOfText(text, em, weight) + em / 2, height: 1.4 * em, paint }, toVec(at));
}

export const sign: Presentation<'sign'> = {
  decal,
  wireObstacles: ({ at, size, text }) => linesAcross(toVec(at), LETTER_WIDTH.close * size * text.length, 0),
  editor: {
    size: ({ size, text }) => ({ width: size * (1 + LETTER_WIDTH.generous * text.length), height: 1.4 * size }),
    hangsOnBackWall: true,
  },
};
