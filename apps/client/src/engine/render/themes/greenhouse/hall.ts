// The inside of the glasshouse: limewashed brick, and cast iron that has gone green.

import { vec } from '@throughline/sim';
import { clipped, disc, fill, polygon, roundRect, stroke } from '../../art/canvas.ts';
import { drawing, pattern } from '../../art/drawing.ts';
import { arch, at, box, bricks, line, oval, standing, upward } from '../shared/painting.ts';
import { randomFrom, steps } from '../shared/random.ts';
import type { Feature, Theme } from '../shared/theme.ts';
import { creeper, frond, leaf } from './plants.ts';

const [IRON, IRON_LIGHT] = ['#3f6a5e', '#7fab98'];
const WALL = { width: 8, height: 6 };

const BRICKWORK = pattern(WALL.width, WALL.height, (ctx) => {
  bricks(ctx, WALL, vec(1, 0.5), 0.05, ['#ffffff0d', '#ffffff14', '#ffffff0d', '#fff6d01f', '#ffffff05']);
  const random = randomFrom(3);
  for (const [x, y] of [
    [-2.6, 1.7],
    [1.2, -1.9],
    [3, 1],
  ] as const) {
    for (const _ of steps(1, 9))
      oval(ctx, x + random(-0.6, 0.6), y + random(-0.4, 0.4), random(0.1, 0.35), 0.14, '#4f8a451a');
  }
  for (const x of [-4, 0, 4]) {
    box(ctx, x + 0.08, 0, 0.5, 7, '#12302622');
    box(ctx, x, 0, 0.3, 7, '#557f70');
    box(ctx, x - 0.07, 0, 0.05, 7, IRON_LIGHT);
    for (const y of [-1.5, 1.5]) fill(ctx, roundRect(x, y, 0.42, 0.14, 0.05), '#4b7566');
  }
  // Ivy winds up every other column, in the wall's own tones.
  const ivy = steps(-4, 4, 0.2).map((y) => ({ x: 0.2 * Math.sin((y * 2 * Math.PI) / 1.5), y }));
  for (const [index, { x, y }] of ivy.entries())
    leaf(ctx, x, y, index % 2 ? 0.5 : 2.7, 0.2 + 0.03 * (index % 5), index % 3 ? '#54865a' : '#6a9d62');
});

const GLAZED_TILES = pattern(4, 1.1, (ctx) => {
  box(ctx, 0, -0.1, 5, 1.1, '#456f60');
  for (const x of steps(-2, 2, 0.5)) {
    box(ctx, x, -0.26, 0.45, 0.72, x % 1 ? '#527f6d' : '#4d7968');
    at(ctx, x, 0.24, Math.PI / 4, 1, () => box(ctx, 0, 0, 0.12, 0.12, '#9dbb9b'));
  }
  box(ctx, 0, 0.44, 5, 0.12, '#a4bda6');
  box(ctx, 0, 0.37, 5, 0.03, '#2f5246');
});

/** A round-headed window under a fanlight, with ivy up one side if it is given a seed. */
function glazing(width: number, height: number, ivy?: number): Feature {
  const [opening, radius] = [arch(width, height), width / 2];
  const [spring, sill] = [height / 2 - radius, -height / 2];
  const paint = drawing(width + 0.6, height + 0.5, (ctx) => {
    const outline = polygon(opening);
    fill(ctx, outline, upward(ctx, sill, -sill, '#a9d2b866', '#d8f2e61a'));
    clipped(ctx, outline, () => {
      line(ctx, `M-2 ${spring - 2.2}l4 3`, '#ffffff17', 0.5);
      const isRound = width === height;
      const spokes = steps(0, isRound ? 11 : 6).map((index) => {
        const [x, y] = [Math.cos((index * Math.PI) / 6), Math.sin((index * Math.PI) / 6)];
        return `M${0.33 * radius * x} ${spring + 0.33 * radius * y}l${radius * x} ${radius * y}`;
      });
      const hub = new Path2D();
      hub.arc(0, spring, 0.33 * radius, 0, (isRound ? 2 : 1) * Math.PI);
      stroke(ctx, hub, IRON, 0.05);
      line(ctx, spokes.join(''), IRON, 0.04);
      if (isRound) return;
      const rows = Math.max(1, Math.round((spring - sill) / 1.2));
      const bars = steps(sill, spring, (spring - sill) / rows).map((y) => `M-2 ${y}h4`);
      line(ctx, `${bars.join('')}M${-radius / 3} ${spring}V${sill}M${radius / 3} ${spring}V${sill}`, IRON, 0.045);
      box(ctx, 0, spring, width, 0.09, IRON);
    });
    stroke(ctx, outline, '#a9c2ab', 0.3);
    stroke(ctx, outline, IRON, 0.14);
    if (width !== height) fill(ctx, roundRect(0, sill - 0.1, width + 0.5, 0.18, 0.04), '#b3c8b1');
    if (ivy === undefined) return;
    const random = randomFrom(ivy);
    at(ctx, 0, sill, 0, 1, () => {
      for (const [index, share] of [0.75, 0.45, 0.2].entries())
        creeper(ctx, (ivy % 2 ? 1 : -1) * (radius - 0.08 - 0.27 * index), share * height, random);
    });
  });
  return { drawing: paint, opening };
}

/** A botanist's study of a fern, in a roundel on the plaster. */
const STUDY = drawing(2.2, 2.2, (ctx) => {
  fill(ctx, disc(0, 0, 1), '#d9dfbd33');
  for (const radius of [1, 0.9]) stroke(ctx, disc(0, 0, radius), '#3f6a5e55', 0.03);
  at(ctx, -0.15, -0.72, 0, 1, () => frond(ctx, 1.6, 1.45, -0.9, '#5c8570'));
});

const TRELLIS = standing(2.6, 2.2, 8, (ctx, random) => {
  const laths = steps(-3.5, 1.5, 0.5).map((x) => `M${x} 0l2.2 2.2m-2.2 0l2.2 -2.2`);
  clipped(ctx, roundRect(0, 1.1, 2.3, 2), () => line(ctx, laths.join(''), '#b8c7a766', 0.045));
  for (const x of [-0.8, -0.2, 0.7]) creeper(ctx, x, random(1, 1.9), random);
});

export const BACK_WALL: Theme['backWall'] = {
  pattern: BRICKWORK,
  dado: GLAZED_TILES,
  bay: 4,
  features: [
    ...[2, 3, 4, 5.2, 6.6].flatMap((height, index) => [glazing(2.9, height), glazing(2.9, height, index)]),
    glazing(1.6, 1.6),
    { drawing: STUDY },
    { drawing: TRELLIS },
  ],
};
