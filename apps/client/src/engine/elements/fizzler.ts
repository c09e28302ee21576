import { lineOf, sub, vec } from '@throughline/sim';
import { defineSounds, noise, sine, triangle } from '../audio/layers.ts';
import { blend, fill, polygon, slab, stroke } from '../render/art/brush.ts';
import { band, CASING, drawing, outlined, repeated, white } from '../render/art/drawing.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import { crumble } from '../render/art/particles.ts';
import { angleOf } from '../render/art/pen.ts';
import { drawLamp } from './shared/parts.ts';
import { type Draw, type Presentation, powerSounds } from './shared/presentation.ts';

const SPRITES = {
  /** The end of a fizzler, which looks along x. */
  electrode: drawing(0.7, 1.1, (brush) => {
    for (const y of [-0.28, 0, 0.28])
      outlined(brush, polygon([vec(0, y - 0.11), vec(0.3, y), vec(0, y + 0.11)]), '#d9ccff');
    outlined(brush, slab(-0.12, 0, 0.32, 1, 0.08), CASING);
  }),
  field: band(2, 0.9, (brush) => {
    fill(
      brush,
      slab(0, 0, 9, 0.9),
      blend(
        brush.createLinearGradient(0, -0.45, 0, 0.45),
        ...[0, 0.45, 0.3, 0.45, 0].map((alpha) => css(COLOUR.fizzler, alpha)),
      ),
    );
    for (const side of [-1, 1]) {
      stroke(brush, repeated(`M0 0Q.5 ${0.56 * side} 1 0T2 0`, 2), css(COLOUR.fizzler), 0.06);
      stroke(brush, repeated(`M.25 0Q.5 ${0.26 * side} .75 0T1.25 0`, 1), white(0.9), 0.035);
    }
  }),
};

const SOUNDS = defineSounds({
  fizzlerOn: {
    rest: 0.3,
    layers: [
      noise(2500, 6000, 0.16, 0.4, { swell: 0.1 }),
      ...[330, 349].map((hertz) => triangle(hertz, 2 * hertz, 0.1, 0.4, { swell: 0.05 })),
    ],
  },
  fizzlerOff: {
    rest: 0.3,
    layers: [noise(6000, 1500, 0.16, 0.35), ...[330, 349].map((hertz) => triangle(2 * hertz, hertz, 0.12, 0.35))],
  },
  fizzle: {
    rest: 0.15,
    layers: [
      noise(2000, 7000, 0.25, 0.6, { swell: 0.04 }),
      ...[622, 659].map((hertz) => sine(hertz, 3 * hertz, 0.1, 0.5)),
    ],
  },
});

const draw: Draw<'fizzler'> = (pen, element, { on }, { seconds }) => {
  const { from, to } = lineOf(element);
  if (on) pen.band(SPRITES.field, from, to, { shift: 1.2 * seconds });
  else pen.band('dashes', from, to, { tint: COLOUR.fizzler, alpha: 0.45 });
  for (const [end, other] of [
    [from, to],
    [to, from],
  ] as const) {
    pen.moved(end, angleOf(sub(other, end))).stamp(SPRITES.electrode, { at: vec(0.1, 0) });
  }
  if (element.inputs.length > 0) drawLamp(pen, to, on, 0.45);
};

export const fizzler: Presentation<'fizzler'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  wireAnchor: (element) => lineOf(element).to,
  wireObstacles: (element) => [lineOf(element)],
  soundOfChange: powerSounds(SOUNDS.fizzlerOn, SOUNDS.fizzlerOff),
  loss: { sound: SOUNDS.fizzle, tint: COLOUR.fizzler, animation: crumble },
};
