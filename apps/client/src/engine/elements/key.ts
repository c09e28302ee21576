import { vec, ZERO } from '@throughline/sim';
import { disc, fill, roundRect, stroke } from '../render/art/canvas.ts';
import { type Drawing, drawing, INK, WHITE } from '../render/art/drawing.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import { write } from '../render/art/readout.ts';
import type { Presentation } from './shared/presentation.ts';

/** The middle of a key's bow, where the letter of its hand goes. */
const KEY_BOW = vec(-0.16, 0.16);

/** Left and right keys have opposite colours as well as mirrored shapes, since a shape alone is slow to read. */
const keySprite = (plate: string, figure: string): Drawing =>
  drawing(1, 1, (ctx) => {
    const box = roundRect(0, 0, 0.93, 0.93, 0.1);
    fill(ctx, box, plate);
    stroke(ctx, box, INK, 0.07);
    fill(ctx, disc(KEY_BOW.x, KEY_BOW.y, 0.235), figure);
    // Along the diagonal there is room for a long shaft, with its teeth to one side.
    ctx.rotate(-Math.PI / 4);
    fill(ctx, new Path2D('M-.1 -.08H.44L.49 -.02L.4 .05V.19H.31V.04H.23V.25H.12V.04H-.1Z'), figure);
  });

const SPRITES = {
  rightKey: keySprite(css(COLOUR.rightKey), INK),
  leftKey: keySprite(css(COLOUR.leftKey), WHITE),
};

export const key: Presentation<'key'> = {
  sprites: SPRITES,
  drawBody(batch, { angle, mirrored: isLeft }) {
    batch.draw(isLeft ? SPRITES.leftKey : SPRITES.rightKey);
    // The letter of its hand stays upright, however the key lies.
    const bow = batch.moved(KEY_BOW, 0, isLeft ? -1 : 1, 1).moved(ZERO, -angle, 1.05);
    write(bow, [isLeft ? 'L' : 'R'], isLeft ? COLOUR.ink : COLOUR.white);
  },
  paintIcon: SPRITES.rightKey.paint,
  actions: ['grab', 'throw'],
};
