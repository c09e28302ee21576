import { colourOf, type ElementStatus, vec } from '@throughline/sim';
import { chime, defineSounds, NOTE, sine } from '../audio/sound.ts';
import { type Canvas2D, disc, fill, roundRect, stroke } from '../render/art/canvas.ts';
import { drawEmblemTag, emblemsOf } from '../render/art/colour-tag.ts';
import { badge, drawing, INK, outlined, pattern, WHITE } from '../render/art/drawing.ts';
import { tintOfColour } from '../render/art/emblems.ts';
import { COLOUR } from '../render/art/palette.ts';
import { lineInFront } from './shared/obstacles.ts';
import { behind, besideBadge, drawCradle, onWall, signalColour } from './shared/parts.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

const target = (ctx: Canvas2D): void => fill(ctx, disc(0, 0, 0.13), INK);

/** Metres from one lens to the next. */
const LENS_PITCH = 1.2;

const SPRITES = {
  /** A plain strip under the lenses. Rungs of any kind would make a ladder of one on a wall. */
  sensor: pattern(1, 0.24, (ctx) => {
    fill(ctx, roundRect(0, 0, 9, 9), INK);
    fill(ctx, roundRect(0, 0, 9, 0.13), WHITE);
  }),
  lens: drawing(1, 0.7, (ctx) => outlined(ctx, new Path2D('M-.42 0Q0 .55 .42 0Z'), WHITE)),
  unlit: badge((ctx) => {
    target(ctx);
    stroke(ctx, disc(0, 0, 0.27), INK, 0.07);
  }),
  lit: badge((ctx) => {
    target(ctx);
    for (let ray = 0; ray < 8; ray++) {
      ctx.rotate(Math.PI / 4);
      stroke(ctx, new Path2D('M.22 0H.32'), INK, 0.07);
    }
  }),
};

const SOUNDS = defineSounds({
  receiverOn: {
    cooldown: 0.3,
    layers: [sine(NOTE.a4, NOTE.a5, 0.13, 0.25, { attack: 0.1 }), ...chime(NOTE.d6, 0.13, 0.6, 0.14)],
  },
  receiverOff: { cooldown: 0.3, layers: [sine(NOTE.d6, NOTE.a4, 0.16, 0.4, { attack: 0.02 })] },
});

/** Whether a beam falls on it, but of the wrong colour. */
const isRefusing = ({ on, gets }: ElementStatus<'receiver'>): boolean => !on && gets !== 0;

const draw: Draw<'receiver'> = (batch, element, { on, gets }) => {
  const wanted = element.colour && colourOf(element.colour);
  const idle = wanted ? tintOfColour(wanted, 80) : COLOUR.beam;
  const [floor, half, tint] = [onWall(batch, element), element.width / 2, signalColour(on)];
  floor.draw('glow', {
    at: vec(0, 0.2),
    width: 3 * half,
    height: on ? 2.2 : 1.2,
    tint: on ? tint : idle,
    alpha: on ? 0.7 : 0.3,
  });
  drawCradle(floor, element.width);
  const glass = { tint: on ? tint : idle };
  floor.repeat(SPRITES.sensor, vec(0.1 - half, 0), vec(half - 0.1, 0), glass);
  const lenses = Math.max(1, Math.floor(element.width / LENS_PITCH));
  for (let lens = 0; lens < lenses; lens++)
    floor.draw(SPRITES.lens, { ...glass, at: vec((lens - (lenses - 1) / 2) * LENS_PITCH, 0.08) });
  floor.draw(on ? SPRITES.lit : SPRITES.unlit, { at: vec(0, -0.58), tint });
  if (wanted) drawEmblemTag(behind(batch, element, 1.05), emblemsOf(wanted));
  if (isRefusing({ on, gets })) floor.draw('refusal', { at: vec(0, -0.58), size: 1.1 });
};

export const receiver: Presentation<'receiver'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  markAnchor: (element) => besideBadge(element, 0.9),
  wireObstacles: lineInFront,
  soundOfChange: (_element, was, is) => (isRefusing(is.status) && was.status.gets === 0 ? 'refused' : null),
  switchSounds: { on: SOUNDS.receiverOn, off: SOUNDS.receiverOff },
};
