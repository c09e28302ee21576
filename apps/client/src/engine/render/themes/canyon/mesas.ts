// The desert round the range, as far as the eye can see.

import { type Canvas2D, clipped, fill } from '../../art/canvas.ts';
import { at, box, line, oval, panorama, ridge, rolling, shape, upward } from '../shared/painting.ts';
import { type Random, steps } from '../shared/random.ts';
import type { DistantLayer } from '../shared/theme.ts';

const WIDTH = 48;

interface Stone {
  readonly foot: string;
  readonly top: string;
  readonly band: string;
  readonly shade: string;
}

const FAR: Stone = { foot: '#f3cdb0', top: '#c79cb0', band: '#ffffff14', shade: '#8f78b030' };
const NEAR: Stone = { foot: '#f2b484', top: '#d4683f', band: '#ffdcae48', shade: '#7a34504c' };

/** Fills an outline with level beds, and then has `shade` paint inside it. */
function banded(ctx: Canvas2D, path: string, stone: Stone, shade: () => void): void {
  const outline = new Path2D(path);
  fill(ctx, outline, upward(ctx, 1, 6, stone.foot, stone.top));
  clipped(ctx, outline, () => {
    for (const y of [2.6, 3.3, 3.6, 4.9, 5.2, 6.3, 7.2]) box(ctx, 0, y, 40, 0.14 + 0.08 * Math.sin(5 * y), stone.band);
    shade();
  });
}

/** Sheer cliffs on a skirt of scree. */
function mesa(ctx: Canvas2D, half: number, height: number, stone: Stone, random: Random): void {
  const [scree, step] = [0.58 * height, random(-0.5, 0.5) * half];
  const left = `M${-half - 3} 1Q${-half - 1.4} ${0.8 * scree} ${-half - 0.2} ${scree}L${-half} ${height - 0.45}h.15l.08 .45`;
  const right = `H${step}l.1 -.22H${half - 0.1}L${half + 0.2} ${scree}Q${half + 1.4} ${0.8 * scree} ${half + 3} 1Z`;
  banded(ctx, left + right, stone, () => {
    shape(ctx, `M${0.5 * half} ${height}l-.1 ${scree - height}L${half + 0.6} 1h4V${height}Z`, stone.shade);
    for (const x of steps(0.5 - half, 0.3 * half, 0.7))
      shape(ctx, `M${x + random(0, 0.3)} ${height - random(0.3, 0.9)}L${x + 0.1} ${scree}h.22Z`, stone.shade);
  });
}

const CIRRUS = panorama(WIDTH, 3, 2, (ctx, random) => {
  for (const x of steps(3, WIDTH, 9.6)) {
    at(ctx, x, random(0.4, 1.9), 0.03, random(0.7, 1.2), () =>
      shape(ctx, 'M-4 0Q0 .55 4 .2Q0 -.05 -4 0ZM-1.5 .5Q1.5 .9 5 .65Q2 .45 -1.5 .5Z', '#fff6e880'),
    );
  }
});

const PLATEAU = panorama(WIDTH, 7, 4, (ctx, random) => {
  for (const [x, half, height] of [
    [5, 3.4, 5.6],
    [14, 0.7, 6.2],
    [22, 2.2, 5.2],
    [33, 4.2, 6],
    [42, 0.5, 5.4],
  ] as const)
    at(ctx, x, 0, 0, 1, () => mesa(ctx, half, height, FAR, random));
  ridge(ctx, WIDTH, rolling(WIDTH, 2.5, 0.3, random), upward(ctx, 1, 6, FAR.foot, FAR.top), 1);
});

/** The landmark: a stone arch, with a sled track that leaps through it. */
function greatArch(ctx: Canvas2D): void {
  const outside =
    'M-7 1Q-5.2 3 -4.7 3.6L-4.4 5.6L-3.9 6.1Q-3.4 7.7 -1 7.9H1.2Q3.2 7.6 3.7 6.2L4.1 5.8L4.3 3.6Q5 2.8 7 1';
  const inside = 'H2Q3 3.4 2.7 5Q2.3 6.9 0 6.95Q-2.4 6.8 -2.6 4.8Q-2.8 3 -2 1Z';
  banded(ctx, outside + inside, NEAR, () => {
    line(ctx, 'M-2.1 1Q-2.9 3 -2.7 4.8Q-2.5 6.7 0 6.85Q1.6 6.8 2.2 5.8', NEAR.shade, 0.8);
    shape(ctx, 'M2.6 8L3.6 5.6L3.7 3.4L5 1H8V8Z', NEAR.shade);
  });
  const trackAt = (x: number): number => 3.1 + 0.075 * (x + 4) ** 2;
  const xs = steps(-9.5, 0.5, 0.5);
  line(ctx, xs.map((x) => `M${x} ${trackAt(x)}V1M${x} ${trackAt(x)}l-.25 -1`).join(''), '#4f8f8c', 0.045);
  line(ctx, `M${xs.map((x) => `${x} ${trackAt(x)}`).join('L')}`, '#25a59b', 0.2);
  for (const x of steps(0.9, 2.1, 0.3))
    oval(ctx, x, 4.6 + 0.66 * (x - 0.5) - 0.12 * (x - 0.5) ** 2, 0.06, 0.06, '#fff6e8');
}

const BUTTES = panorama(WIDTH, 8.2, 9, (ctx, random) => {
  at(ctx, 12, 0, 0, 0.88, () => greatArch(ctx));
  for (const [x, half, height] of [
    [29.6, 0.3, 6.2],
    [27, 1.5, 6.8],
    [40, 2.6, 5.6],
  ] as const)
    at(ctx, x, 0, 0, 1, () => mesa(ctx, half, height, NEAR, random));
  ridge(ctx, WIDTH, rolling(WIDTH, 1.9, 0.3, random), upward(ctx, 1, 6, NEAR.foot, NEAR.top), 1);
});

const DUNES = panorama(WIDTH, 3, 6, (ctx, random) => {
  ridge(ctx, WIDTH, rolling(WIDTH, 1.4, 0.7, random), '#e8a468');
  const heightAt = rolling(WIDTH, 0.8, 0.6, random);
  for (const x of steps(1, WIDTH - 2, 3)) {
    const along = x + random(0, 2);
    at(ctx, along, heightAt(along) - 0.1, 0, random(0.5, 1), () =>
      line(ctx, 'M0 0V1.1M-.25 .75V.45H0M.25 .9V.6H0', '#6f7a55', 0.13),
    );
  }
  ridge(ctx, WIDTH, heightAt, '#cf8050');
});

export const DISTANCE: readonly DistantLayer[] = [
  { drawing: CIRRUS, depth: 0.95, lift: 7, drift: 0.3 },
  { drawing: PLATEAU, depth: 0.9 },
  { drawing: BUTTES, depth: 0.76 },
  { drawing: DUNES, depth: 0.5 },
];
