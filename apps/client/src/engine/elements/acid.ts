import {
  add,
  addTimes,
  clamp,
  type Element,
  isSolidAt,
  type Level,
  times,
  toVec,
  type Vec,
  vec,
} from '@throughline/sim';
import { defineSounds, noise, sine } from '../audio/sound.ts';
import { disc, fill, roundRect, stroke } from '../render/art/canvas.ts';
import { drawing, INK, pattern, repeated, WHITE } from '../render/art/drawing.ts';
import { stripsAlong } from '../render/art/lights.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import type { Animation } from '../render/art/particles.ts';
import { angleOf } from '../render/art/sprite-batch.ts';
import { linesAcross } from './shared/obstacles.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

const SPRITES = {
  waves: pattern(3, 0.4, (ctx) => {
    const crest = 'M0 .05Q.375 .18 .75 .05T1.5 .05';
    fill(ctx, repeated(`${crest}V-.4H0Z`, 1.5), css(COLOUR.acid));
    stroke(ctx, repeated(crest, 1.5), '#2f5410', 0.06);
  }),
  skull: drawing(0.8, 0.8, (ctx) => {
    fill(ctx, disc(0, 0.07, 0.28), WHITE);
    fill(ctx, roundRect(0, -0.2, 0.32, 0.26, 0.05), WHITE);
    for (const x of [-0.11, 0.11]) fill(ctx, disc(x, 0.04, 0.08), INK);
    stroke(ctx, new Path2D('M-.055 -.2V-.31M.055 -.2V-.31'), INK, 0.035);
  }),
};

const SOUNDS = defineSounds({
  splash: {
    cooldown: 0.15,
    layers: [
      noise(1500, 500, 0.45, 0.3),
      noise(5000, 3500, 0.12, 0.7, { attack: 0.15 }),
      ...[260, 390, 310].map((hertz, index) => sine(hertz, 2 * hertz, 0.16, 0.1, { delay: 0.08 + 0.11 * index })),
    ],
  },
});

/** Metres of pool for each bubble and for each skull, and the most of either that a pool has. */
const SPACING = { bubble: 0.9, skull: 5, most: 24 };

/** The way that a pool's surface faces. One in a ceiling or a wall is for robots that fall toward it. */
function surfaceOf({ at, width, height }: Element<'acid'>, { grid }: Level): Vec {
  const isRockBeyond = (way: Vec): boolean =>
    isSolidAt(grid, add(toVec(at), vec(way.x * (width / 2 + 0.5), way.y * (height / 2 + 0.5))));
  const ways = height > width ? [vec(1, 0), vec(-1, 0), vec(0, -1)] : [vec(0, -1)];
  return ways.find((way) => isRockBeyond(times(way, -1)) && !isRockBeyond(way)) ?? vec(0, 1);
}

const draw: Draw<'acid'> = (batch, element, _status, { level, seconds }) => {
  const up = surfaceOf(element, level);
  const [width, height] = up.x === 0 ? [element.width, element.height] : [element.height, element.width];
  const [pool, half] = [batch.moved(addTimes(toVec(element.at), up, height / 2), angleOf(up) - Math.PI / 2), width / 2];
  const spread = (pitch: number): number[] => {
    const count = clamp(Math.round(width / pitch), 1, SPACING.most);
    return Array.from({ length: count }, (_, place) => ((place + 0.5) * width) / count - half);
  };
  pool.draw('fade', { at: vec(0, 0.4), angle: Math.PI, width, height: 1.1, tint: COLOUR.acid, alpha: 0.45 });
  const depths = { at: vec(0, -height / 2 - 0.1), width, height: height - 0.2 };
  pool.draw('block', { ...depths, tint: 0x3f7d14 });
  pool.draw('fade', { ...depths, tint: COLOUR.acid });
  pool.repeat(SPRITES.waves, vec(-half, -0.05), vec(half, -0.05), { shift: 0.4 * seconds });
  for (const [place, x] of spread(SPACING.bubble).entries()) {
    const risen = (0.35 * seconds + 0.618 * place) % 1;
    const bubble = vec(x + 0.1 * Math.sin(7 * risen + place), (risen - 1) * (height - 0.15));
    pool.draw('ring', { at: bubble, size: 0.1 + 0.18 * risen, tint: 0xf2ffc4, alpha: Math.min(1, 6 * (1 - risen)) });
  }
  for (const x of spread(SPACING.skull)) {
    pool.draw(SPRITES.skull, {
      at: vec(x, -Math.min(0.55, height / 2) + 0.03 * Math.sin(1.5 * seconds + x)),
      size: Math.min(0.8, height),
    });
  }
};

/** Drops thrown up, which fall back. */
function splash(at: Vec, size: number, tint: number): Animation {
  return (batch, age) => {
    for (let drop = -5; drop <= 5; drop++) {
      const height = (1.9 - 0.2 * Math.abs(drop) - 0.5 * (drop & 1)) * 4 * age * (1 - age);
      batch.moved(at, 0, size).draw('capA', { at: vec(0.24 * drop * age, height), size: 0.4 * (1 - 0.6 * age), tint });
    }
  };
}

export const acid: Presentation<'acid'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  lights: ({ at: [x, y], width, height }) =>
    stripsAlong(
      [{ from: vec(x - width / 2, y + height / 2), to: vec(x + width / 2, y + height / 2) }],
      COLOUR.acid,
      0.5,
    ),
  depth: 1,
  wireObstacles: ({ at, width, height }) => linesAcross(toVec(at), width, height),
  loss: { sound: SOUNDS.splash, tint: COLOUR.acid, animation: splash },
};
