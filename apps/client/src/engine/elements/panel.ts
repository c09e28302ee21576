import { addTimes, outOfWall, vec } from '@throughline/sim';
import { defineSounds, NOTE, rattle, sine, triangle } from '../audio/sound.ts';
import { fill, roundRect, stroke } from '../render/art/canvas.ts';
import { drawing, INK, STEEL } from '../render/art/drawing.ts';
import { COLOUR } from '../render/art/palette.ts';
import { linesBehindMouth } from './shared/obstacles.ts';
import { onWall, signalColour } from './shared/parts.ts';
import { type Draw, type Presentation, powerSounds } from './shared/presentation.ts';

/** Metres that it reaches into its wall: a whole tile, as any wall that takes portals does. */
const DEPTH = 1;

/** One metre of each face. The shutter's slats tell it from the portal wall without colour. */
const SPRITES = {
  panelOpen: drawing(1, DEPTH, (ctx) => {
    fill(ctx, roundRect(0, 0, 0.94, 0.94, 0.06), '#c9d3e2');
    fill(ctx, roundRect(0, 0.04, 0.94, 0.86, 0.06), '#eef3fa');
  }),
  panelShut: drawing(1, DEPTH, (ctx) => {
    fill(ctx, roundRect(0, 0, 0.94, 0.94, 0.06), '#aab6c9');
    for (const y of [-0.33, -0.11, 0.11, 0.33]) {
      const slat = roundRect(0, y + Math.sign(y) * 0.02, 0.98, 0.19, 0.03);
      fill(ctx, slat, STEEL);
      stroke(ctx, slat, INK, 0.02);
    }
  }),
};

const SOUNDS = defineSounds({
  panelOpens: {
    cooldown: 0.2,
    layers: [...rattle([900, 1300, 1800, 2400], 0.22, 0.035), sine(NOTE.a4, NOTE.a5, 0.14, 0.25, { delay: 0.08 })],
  },
  panelShuts: {
    cooldown: 0.2,
    layers: [...rattle([2400, 1800, 1300, 900], 0.22, 0.035), triangle(NOTE.d4, 147, 0.22, 0.18, { delay: 0.12 })],
  },
});

const draw: Draw<'panel'> = (batch, element, { on }) => {
  const [wall, { width }] = [onWall(batch, element).moved(vec(0, -DEPTH / 2)), element];
  wall.draw('block', { width, height: DEPTH, tint: COLOUR.ink });
  const tiles = Math.max(1, Math.round(width));
  for (let tile = 0; tile < tiles; tile++) {
    const at = vec(width * ((tile + 0.5) / tiles - 0.5), 0);
    wall.draw(on ? SPRITES.panelOpen : SPRITES.panelShut, { at, width: width / tiles });
  }
  for (const side of [-1, 1]) {
    const at = vec(side * (width / 2 - 0.05), 0);
    wall.draw('block', { at, width: 0.1, height: DEPTH, tint: signalColour(on) });
  }
};

export const panel: Presentation<'panel'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  depth: -1,
  wireAnchor(element) {
    const { from, direction } = outOfWall(element);
    return addTimes(from, direction, -DEPTH / 2);
  },
  wireObstacles: linesBehindMouth,
  soundOfChange: powerSounds(SOUNDS.panelOpens, SOUNDS.panelShuts),
  editor: { needsInput: true },
};
