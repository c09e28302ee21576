import { type Element, toVec, type Vec, vec, ZERO } from '@throughline/sim';
import { defineSounds, NOTE, sine } from '../audio/sound.ts';
import { stroke } from '../render/art/canvas.ts';
import { drawing, INK, WHITE } from '../render/art/drawing.ts';
import { drawReadout, figureOf } from '../render/art/readout.ts';
import { drawLamp, signalColour } from './shared/parts.ts';
import type { Draw, Presentation } from './shared/presentation.ts';
import { SENSES } from './shared/senses.ts';

const SPRITES = {
  /** The top right corner of a viewfinder, with its point at the origin. */
  zoneCorner: drawing(1.2, 1.2, (ctx) => {
    const corner = new Path2D('M-.48 -.06H-.06V-.48');
    stroke(ctx, corner, INK, 0.18);
    stroke(ctx, corner, WHITE, 0.1);
  }),
};

const SOUNDS = defineSounds({
  zoneOn: {
    cooldown: 0.15,
    layers: [sine(NOTE.a4, NOTE.e5, 0.2, 0.16, { attack: 0.03 }), sine(NOTE.a5, NOTE.a5, 0.12, 0.2, { delay: 0.1 })],
  },
  zoneOff: { cooldown: 0.15, layers: [sine(NOTE.e5, NOTE.a4, 0.2, 0.22, { attack: 0.03 })] },
});

/** The middle of its top edge, where its badge is. */
const topOf = ({ at: [x, y], height }: Element<'zone'>): Vec => vec(x, y + height / 2 - 0.1);

const draw: Draw<'zone'> = (batch, element, { on, count }) => {
  const { width, height, senses, least } = element;
  const [area, tint] = [batch.moved(toVec(element.at)), signalColour(on)];
  area.draw('block', { width, height, tint, alpha: on ? 0.13 : 0.05 });
  const [x, y] = [width / 2, height / 2];
  for (const side of [-1, 1]) {
    const sides = [
      [vec(-x, side * (y - 0.06)), vec(x, side * (y - 0.06))],
      [vec(side * (x - 0.06), -y), vec(side * (x - 0.06), y)],
    ] as const;
    for (const [from, to] of sides) {
      if (on) area.line(from, to, 0.05, { tint, alpha: 0.7 });
      else area.repeat('dashes', from, to, { tint, alpha: 0.45, height: 0.13 });
    }
    const scale = Math.min(1, x / 0.6, y / 0.6);
    for (const up of [-1, 1])
      area.moved(vec(side * x, up * y), 0, side * scale, up * scale).draw(SPRITES.zoneCorner, { tint });
  }
  const top = batch.moved(topOf(element));
  if (senses === 'any') drawLamp(top, ZERO, on, 0.6);
  else top.draw(senses === 'robots' ? SENSES.robot : SENSES.thing, { size: 0.8, tint });
  if (least > 1) drawReadout(top.moved(vec(0, -0.7), 0, 0.85), [[...figureOf(count), '/', ...figureOf(least)]], tint);
};

export const zone: Presentation<'zone'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  depth: -1,
  isHidden: ({ hidden }) => hidden,
  wireAnchor: topOf,
  switchSounds: { on: SOUNDS.zoneOn, off: SOUNDS.zoneOff },
};
