import { lineOf, sub, vec } from '@throughline/sim';
import { defineSounds, noise, sine, triangle } from '../audio/sound.ts';
import { fill, polygon, roundRect, stroke, withStops } from '../render/art/canvas.ts';
import { CASING, drawing, outlined, pattern, repeated, white } from '../render/art/drawing.ts';
import { stripsAlong } from '../render/art/lights.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import { crumble } from '../render/art/particles.ts';
import { angleOf } from '../render/art/sprite-batch.ts';
import { boxesOfEnds } from './shared/obstacles.ts';
import { drawLamp } from './shared/parts.ts';
import { type Draw, type Presentation, powerSounds } from './shared/presentation.ts';

const SPRITES = {
  /** The end of a fizzler, which looks along x. */
  electrode: drawing(0.7, 1.1, (ctx) => {
    for (const y of [-0.28, 0, 0.28])
      outlined(ctx, polygon([vec(0, y - 0.11), vec(0.3, y), vec(0, y + 0.11)]), '#d9ccff');
    outlined(ctx, roundRect(-0.12, 0, 0.32, 1, 0.08), CASING);
  }),
  field: pattern(2, 0.9, (ctx) => {
    fill(
      ctx,
      roundRect(0, 0, 9, 0.9),
      withStops(
        ctx.createLinearGradient(0, -0.45, 0, 0.45),
        ...[0, 0.45, 0.3, 0.45, 0].map((alpha) => css(COLOUR.fizzler, alpha)),
      ),
    );
    for (const side of [-1, 1]) {
      stroke(ctx, repeated(`M0 0Q.5 ${0.56 * side} 1 0T2 0`, 2), css(COLOUR.fizzler), 0.06);
      stroke(ctx, repeated(`M.25 0Q.5 ${0.26 * side} .75 0T1.25 0`, 1), white(0.9), 0.035);
    }
  }),
};

const SOUNDS = defineSounds({
  fizzlerOn: {
    cooldown: 0.3,
    layers: [
      noise(2500, 6000, 0.16, 0.4, { attack: 0.1 }),
      ...[330, 349].map((hertz) => triangle(hertz, 2 * hertz, 0.1, 0.4, { attack: 0.05 })),
    ],
  },
  fizzlerOff: {
    cooldown: 0.3,
    layers: [noise(6000, 1500, 0.16, 0.35), ...[330, 349].map((hertz) => triangle(2 * hertz, hertz, 0.12, 0.35))],
  },
  fizzle: {
    cooldown: 0.15,
    layers: [
      noise(2000, 7000, 0.25, 0.6, { attack: 0.04 }),
      ...[622, 659].map((hertz) => sine(hertz, 3 * hertz, 0.1, 0.5)),
    ],
  },
});

const draw: Draw<'fizzler'> = (batch, element, { on }, { seconds }) => {
  const { from, to } = lineOf(element);
  if (on) batch.lit('emissive').repeat(SPRITES.field, from, to, { shift: 1.2 * seconds });
  else batch.repeat('dashes', from, to, { tint: COLOUR.fizzler, alpha: 0.45 });
  for (const [end, other] of [
    [from, to],
    [to, from],
  ] as const) {
    batch.moved(end, angleOf(sub(other, end))).draw(SPRITES.electrode, { at: vec(0.1, 0) });
  }
  if (element.inputs.length > 0) drawLamp(batch, to, on, 0.45);
};

export const fizzler: Presentation<'fizzler'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  lights: (element, { on }) => stripsAlong(on ? [lineOf(element)] : [], COLOUR.fizzler, 0.55),
  wireAnchor: (element) => lineOf(element).to,
  wireObstacles: (element) => [lineOf(element)],
  lampObstacles: (element) => boxesOfEnds(lineOf(element)),
  soundOfChange: powerSounds(SOUNDS.fizzlerOn, SOUNDS.fizzlerOff),
  loss: { sound: SOUNDS.fizzle, tint: COLOUR.fizzler, animation: crumble },
};
