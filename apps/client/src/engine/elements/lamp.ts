import { colourOf, type Element, toVec, WHITE } from '@throughline/sim';
import { disc, fill, stroke } from '../render/art/canvas.ts';
import { CASING, drawing, INK, outlined, white } from '../render/art/drawing.ts';
import { tintOfColour } from '../render/art/emblems.ts';
import { COLOUR } from '../render/art/palette.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

/** Metres across. */
const SIZE = 0.9;

const SPRITES = {
  lampRim: drawing(SIZE, SIZE, (ctx) => outlined(ctx, disc(0, 0, 0.38), CASING)),
  lampGlobe: drawing(SIZE, SIZE, (ctx) => {
    fill(ctx, disc(0, 0, 0.28), white(1));
    stroke(ctx, new Path2D('M-.3 0H.3M0 .3Q-.2 0 0 -.3Q.2 0 0 .3'), INK, 0.02);
  }),
};

/** A lamp with every colour is a little warm, like a filament. */
const WARM = 0xffe2b0;

function tintOf({ colour }: Element<'lamp'>): number {
  return colourOf(colour) === WHITE ? WARM : tintOfColour(colourOf(colour), 50);
}

const draw: Draw<'lamp'> = (batch, element, _status, { isRunning }) => {
  const fitting = batch.moved(toVec(element.at));
  fitting.draw(SPRITES.lampRim);
  if (!isRunning) return fitting.draw(SPRITES.lampGlobe, { tint: COLOUR.steel });
  const lit = fitting.lit('emissive');
  lit.draw(SPRITES.lampGlobe, { tint: tintOf(element) });
  lit.draw('glow', { size: 2.4, tint: tintOf(element), alpha: 0.7 });
  lit.draw('glow', { size: 0.8 });
};

export const lamp: Presentation<'lamp'> = {
  sprites: SPRITES,
  draw,
  depth: -1,
  lights: (element, _status, { isRunning }) =>
    isRunning ? [{ kind: 'lamp', at: toVec(element.at), tint: tintOf(element), power: 0.9, reach: 12 }] : [],
  editor: { size: () => ({ width: SIZE, height: SIZE }), hangsOnBackWall: true },
};
