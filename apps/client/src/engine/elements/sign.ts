import { type Element, type Level, toVec, type Vec, vec, ZERO } from '@throughline/sim';
import { type Canvas2D, drawText, fill, roundRect, widthOfText } from '../render/art/canvas.ts';
import { type Decal, decalAt } from '../render/art/decal.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import { linesAcross } from './shared/obstacles.ts';
import type { Presentation } from './shared/presentation.ts';

/** The width of an average letter, in heights: a close estimate for routing wires, and a generous one for clicking on. */
const LETTER_WIDTH = { close: 0.55, generous: 0.6 };

/** Pale letters on a dark ground of their own, so that they read on a wall of any colour, and in a sunbeam. */
function decal({ at, text, size }: Element<'sign'>): Decal {
  // Large lettering is a title, and needs only a shadow.
  const isLarge = size >= 1;
  const [em, weight] = isLarge ? [1.15 * size, 800] : [size, 500];
  const [width, height] = [widthOfText(text, em, weight) + 0.8 * em, 1.5 * em];
  const paint = (ctx: Canvas2D): void => {
    if (isLarge) drawText(ctx, text, vec(0.03 * em, -0.04 * em), em, css(COLOUR.rock, 0.6), weight);
    else fill(ctx, roundRect(0, 0, width - 0.05, height - 0.05, 0.25 * em), css(COLOUR.rock, 0.8));
    drawText(ctx, text, ZERO, em, css(COLOUR.white, isLarge ? 0.8 : 1), weight);
  };
  return { ...decalAt({ width, height, paint }, toVec(at)), lighting: 'legible' };
}

/** Metres by which a finger may miss a sign. Up and down, that takes in the other lines of the same notice. */
const TOUCH_REACH = vec(0.3, 1.5);

/** The words of the signs at a point, from the top down. */
export const signsAt = ({ file }: Level, point: Vec): string[] =>
  file.elements
    .filter((element) => element.type === 'sign')
    .filter(({ at: [x, y], size, text }) => {
      const half = (LETTER_WIDTH.close * size * text.length) / 2;
      return Math.abs(point.x - x) < half + TOUCH_REACH.x && Math.abs(point.y - y) < TOUCH_REACH.y;
    })
    .sort((a, b) => b.at[1] - a.at[1])
    .map(({ text }) => text);

export const sign: Presentation<'sign'> = {
  decal,
  wireObstacles: ({ at, size, text }) => linesAcross(toVec(at), LETTER_WIDTH.close * size * text.length, size),
  editor: {
    size: ({ size, text }) => ({ width: size * (1 + LETTER_WIDTH.generous * text.length), height: 1.4 * size }),
    hangsOnBackWall: true,
  },
};
