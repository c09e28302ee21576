import { defineSounds, NOTE, triangle } from '../audio/sound.ts';
import { fill, roundRect, stroke, withStops } from '../render/art/canvas.ts';
import { CASING, drawing, outlined, pattern, repeated, white } from '../render/art/drawing.ts';
import { stripsAlong } from '../render/art/lights.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import { distinct, drawDashedStrip, drawEmitter, idlePath } from './shared/emitter.ts';
import { type Draw, type Presentation, powerSounds } from './shared/presentation.ts';

const SPRITES = {
  projector: drawing(1, 0.8, (ctx) => {
    for (const y of [-0.22, 0.22]) outlined(ctx, roundRect(0.18, y, 0.46, 0.15, 0.06), '#c9d4e5');
    outlined(ctx, roundRect(-0.16, 0, 0.54, 0.66, 0.12), CASING);
  }),
  bridge: pattern(4, 0.7, (ctx) => {
    fill(
      ctx,
      roundRect(0, 0, 9, 0.7),
      withStops(ctx.createLinearGradient(0, -0.35, 0, 0.35), ...[0, 0.5, 0].map((alpha) => css(COLOUR.bridge, alpha))),
    );
    fill(ctx, roundRect(0, 0, 9, 0.28), '#0f6fb4');
    fill(ctx, roundRect(0, 0, 9, 0.19), css(COLOUR.bridge));
    stroke(ctx, repeated('M0 -.07L.2 .07L.4 -.07', 0.4), white(0.9), 0.045);
  }),
};

const SOUNDS = defineSounds({
  bridgeOn: {
    cooldown: 0.3,
    layers: [NOTE.d4, NOTE.a4, NOTE.e5].map((note) => triangle(0.94 * note, note, 0.1, 0.6, { attack: 0.08 })),
  },
  bridgeOff: {
    cooldown: 0.3,
    layers: [NOTE.d4, NOTE.a4, NOTE.e5].map((note) => triangle(note, 0.6 * note, 0.11, 0.4)),
  },
});

const draw: Draw<'bridge'> = (batch, element, { legs }, { level, seconds }) => {
  if (legs.length === 0) drawDashedStrip(batch, idlePath(level, element), 0.13, COLOUR.bridge);
  for (const { from, to } of distinct(legs))
    batch.lit('emissive').repeat(SPRITES.bridge, from, to, { shift: 0.5 * seconds });
  drawEmitter(batch, element, SPRITES.projector, legs.length > 0);
};

export const bridge: Presentation<'bridge'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  lights: (_element, { legs }) => stripsAlong(distinct(legs), COLOUR.bridge, 0.5),
  depth: 1,
  wireObstacles: (element, level) => [idlePath(level, element)],
  soundOfChange: powerSounds(SOUNDS.bridgeOn, SOUNDS.bridgeOff),
};
