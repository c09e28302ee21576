import { distance, sub, vec, ZERO } from '@throughline/sim';
import { defineSounds, noise, triangle } from '../audio/sound.ts';
import { disc, fill, roundRect, stroke } from '../render/art/canvas.ts';
import { drawing, INK, outlined, pattern, repeated, WHITE, white } from '../render/art/drawing.ts';
import { COLOUR } from '../render/art/palette.ts';
import { drawReadout, figureOf } from '../render/art/readout.ts';
import { angleOf } from '../render/art/sprite-batch.ts';
import { distinct, drawDashedStrip, idlePath } from './shared/emitter.ts';
import { drawBox, drawLamp, inWall, onWall } from './shared/parts.ts';
import { type Draw, type Presentation, powerSounds } from './shared/presentation.ts';

const SPRITES = {
  gust: pattern(3, 2, (ctx) => {
    stroke(ctx, repeated('M-.2 .42L.2 0L-.2 -.42', 1.5), WHITE, 0.13);
    stroke(ctx, repeated('M-1.3 .74h.9M.5 .58h.5M-.9 -.6h.5M.3 -.78h1', 3), white(0.75), 0.05);
  }),
  /** The grille that a wind comes out of, lying along x. */
  grille: pattern(1, 0.3, (ctx) => {
    fill(ctx, roundRect(0, 0, 9, 9), INK);
    fill(ctx, repeated('M.04 -.1h.12v.3h-.12Z', 0.2), WHITE);
  }),
  fan: drawing(1, 1, (ctx) => {
    outlined(ctx, disc(0, 0, 0.46), '#8493ad');
    fill(ctx, disc(0, 0, 0.39), INK);
    for (let blade = 0; blade < 4; blade++) {
      ctx.rotate(Math.PI / 2);
      fill(ctx, new Path2D('M0 0Q.2 -.16 .35 -.04Q.34 .2 0 0'), WHITE);
    }
  }),
};

const SOUNDS = defineSounds({
  windOn: {
    cooldown: 0.5,
    layers: [noise(250, 1100, 0.45, 0.9, { attack: 0.35 }), triangle(70, 150, 0.08, 0.8, { attack: 0.3 })],
  },
  windOff: { cooldown: 0.5, layers: [noise(1000, 200, 0.45, 0.9, { attack: 0.05 }), triangle(150, 55, 0.08, 0.8)] },
});

/** m/s. Chevrons that went faster would seem to flicker or run backward. */
const FASTEST_SHOWN = 12;

const draw: Draw<'wind'> = (batch, element, { legs }, { level, seconds }) => {
  const [{ width, speed, lifts }, isOn, tint] = [element, legs.length > 0, COLOUR.wind];
  if (!isOn) {
    const idle = idlePath(level, element);
    drawDashedStrip(batch, idle, width / 2, tint);
    batch.repeat(SPRITES.gust, idle.from, idle.to, { height: width, tint: COLOUR.slate, alpha: 0.14 });
  }
  for (const { from, to, halfWidth } of distinct(legs)) {
    const [tunnel, end] = [batch.moved(from, angleOf(sub(to, from))), distance(from, to)];
    batch.stretch('block', from, to, { height: 2 * halfWidth, tint, alpha: 0.2 });
    batch.repeat(SPRITES.gust, from, to, {
      height: 2 * halfWidth,
      alpha: 0.8,
      shift: Math.min(speed, FASTEST_SHOWN) * seconds,
    });
    for (const y of [-halfWidth, halfWidth]) tunnel.line(vec(0, y), vec(end, y), 0.05, { tint, alpha: 0.7 });
  }
  const floor = onWall(batch, element);
  const blades = isOn ? 0xa8ecff : 0x8493ad;
  drawBox(floor, vec(0, -0.24), width, 0.72, COLOUR.casing);
  floor.repeat(SPRITES.grille, vec(0.06 - width / 2, 0.02), vec(width / 2 - 0.06, 0.02), {
    tint: blades,
    height: 0.24,
  });
  floor.draw(SPRITES.fan, { at: vec(0, -0.5), angle: isOn ? -9 * seconds : 0, size: 0.95, tint: blades });
  drawLamp(inWall(batch, element, 0.37), vec(Math.max(0.45, width / 2 - 0.3), 0), isOn, 0.42);
  if (lifts !== undefined)
    drawReadout(inWall(batch, element, -0.5).moved(ZERO, 0, 0.85), [['max', ...figureOf(lifts), 'kg']]);
};

export const wind: Presentation<'wind'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  depth: -1,
  wireObstacles: (element, level) => [idlePath(level, element)],
  soundOfChange: powerSounds(SOUNDS.windOn, SOUNDS.windOff),
};
