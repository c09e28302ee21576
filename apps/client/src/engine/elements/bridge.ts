import { defineSounds, NOTE, triangle } from '../audio/layers.ts';
import { blend, fill, slab, stroke } from '../render/art/brush.ts';
import { band, CASING, drawing, outlined, repeated, white } from '../render/art/drawing.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import { distinct, drawDashedStrip, drawEmitter, idlePath } from './shared/emitter.ts';
import { type Draw, type Presentation, powerSounds } from './shared/presentation.ts';

const SPRITES = {
  projector: drawing(1, 0.8, (brush) => {
    for (const y of [-0.22, 0.22]) outlined(brush, slab(0.18, y, 0.46, 0.15, 0.06), '#c9d4e5');
    outlined(brush, slab(-0.16, 0, 0.54, 0.66, 0.12), CASING);
  }),
  bridge: band(4, 0.7, (brush) => {
    fill(
      brush,
      slab(0, 0, 9, 0.7),
      blend(brush.createLinearGradient(0, -0.35, 0, 0.35), ...[0, 0.5, 0].map((alpha) => css(COLOUR.bridge, alpha))),
    );
    fill(brush, slab(0, 0, 9, 0.28), '#0f6fb4');
    fill(brush, slab(0, 0, 9, 0.19), css(COLOUR.bridge));
    stroke(brush, repeated('M0 -.07L.2 .07L.4 -.07', 0.4), white(0.9), 0.045);
  }),
};

const SOUNDS = defineSounds({
  bridgeOn: {
    rest: 0.3,
    layers: [NOTE.d4, NOTE.a4, NOTE.e5].map((note) => triangle(0.94 * note, note, 0.1, 0.6, { swell: 0.08 })),
  },
  bridgeOff: { rest: 0.3, layers: [NOTE.d4, NOTE.a4, NOTE.e5].map((note) => triangle(note, 0.6 * note, 0.11, 0.4)) },
});

const draw: Draw<'bridge'> = (pen, element, { legs }, { level, seconds }) => {
  if (legs.length === 0) drawDashedStrip(pen, idlePath(level, element), 0.11, 0x1c8ad0);
  for (const { from, to } of distinct(legs)) pen.band(SPRITES.bridge, from, to, { shift: 0.5 * seconds });
  drawEmitter(pen, element, SPRITES.projector, legs.length > 0);
};

export const bridge: Presentation<'bridge'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  depth: 1,
  wireObstacles: (element, level) => [idlePath(level, element)],
  soundOfChange: powerSounds(SOUNDS.bridgeOn, SOUNDS.bridgeOff),
};
