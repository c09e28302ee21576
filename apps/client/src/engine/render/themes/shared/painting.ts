// Shapes that many places are painted with.

import { type Vec, vec } from '@throughline/sim';
import { type Canvas2D, fill, polygon, roundRect, stroke, withStops } from '../../art/canvas.ts';
import { type Drawing, pattern } from '../../art/drawing.ts';
import { type Random, randomFrom, steps } from './random.ts';

type Paint = string | CanvasGradient;

export const box = (ctx: Canvas2D, x: number, y: number, width: number, height: number, paint: Paint): void => {
  ctx.fillStyle = paint;
  ctx.fillRect(x - width / 2, y - height / 2, width, height);
};

/** Fills an SVG path. */
export const shape = (ctx: Canvas2D, path: string, paint: Paint): void => fill(ctx, new Path2D(path), paint);

/** Strokes an SVG path. */
export const line = (ctx: Canvas2D, path: string, paint: Paint, width: number): void =>
  stroke(ctx, new Path2D(path), paint, width);

export function oval(ctx: Canvas2D, x: number, y: number, across: number, up: number, paint: Paint): void {
  ctx.fillStyle = paint;
  ctx.beginPath();
  ctx.ellipse(x, y, across, up, 0, 0, 2 * Math.PI);
  ctx.fill();
}

/** A gradient from one height to another. */
export const upward = (ctx: Canvas2D, from: number, to: number, ...colours: string[]): CanvasGradient =>
  withStops(ctx.createLinearGradient(0, from, 0, to), ...colours);

/** Paints with the origin moved, then turned and scaled. */
export function at(ctx: Canvas2D, x: number, y: number, angle: number, scale: number, paint: () => void): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(angle);
  ctx.scale(scale, scale);
  paint();
  ctx.restore();
}

type SeededPaint = (ctx: Canvas2D, random: Random) => void;

function anchored(width: number, height: number, y: number, seed: number, paint: SeededPaint): Drawing {
  return { width, height, paint: (ctx) => at(ctx, 0, y, 0, 1, () => paint(ctx, randomFrom(seed))) };
}

/** A drawing whose origin is at the middle of its bottom. */
export const standing = (width: number, height: number, seed: number, paint: SeededPaint): Drawing =>
  anchored(width, height, -height / 2, seed, paint);

/** A drawing whose origin is at the middle of its top. */
export const hanging = (width: number, height: number, seed: number, paint: SeededPaint): Drawing =>
  anchored(width, height, height / 2, seed, paint);

/** A strip that repeats sideways, with its origin at its bottom left. What runs off one end comes back at the other. */
export const panorama = (width: number, height: number, seed: number, paint: SeededPaint): Drawing =>
  pattern(width, height, (ctx) => {
    for (const copy of [-1.5, -0.5, 0.5]) at(ctx, copy * width, -height / 2, 0, 1, () => paint(ctx, randomFrom(seed)));
  });

/** The height of rolling land that repeats every `width`: about `middle`, give or take `swing`. */
export function rolling(width: number, middle: number, swing: number, random: Random): (x: number) => number {
  const waves = [2, 3, 7, 13].map((count) => ({ count, phase: random(0, 7) }));
  return (x) =>
    waves.reduce(
      (y, { count, phase }) => y + (swing * Math.sin((2 * Math.PI * count * x) / width + phase)) / count,
      middle,
    );
}

/** Fills a panorama from below its bottom up to `heightAt`. A longer `pitch` makes it more angular. */
export function ridge(ctx: Canvas2D, width: number, heightAt: (x: number) => number, paint: Paint, pitch = 0.25): void {
  // It laps over the next copy, since two soft edges would leave a seam.
  const top = steps(0, width + pitch, pitch).map((x) => vec(x, heightAt(x)));
  fill(ctx, polygon([vec(0, -1), ...top, vec(width + pitch, -1)]), paint);
}

/** A long, thin seam in the rock, for a prop. It thins to nothing at both ends. */
export const seam = (seed: number, colour: string): Drawing =>
  standing(12, 1.4, seed, (ctx, random) => {
    for (const [y, thickness] of [
      [0.8, 0.3],
      [0.35, 0.08],
    ] as const) {
      const [middle, xs] = [rolling(24, y, 0.3, random), steps(-6, 6, 0.25)];
      const side = (way: number): Vec[] =>
        xs.map((x) => vec(x, middle(x) + way * thickness * Math.cos((x * Math.PI) / 12)));
      fill(ctx, polygon([...side(1), ...side(-1).reverse()]), colour);
    }
  });

/** Courses of bricks over a whole drawing, each in one of `shades`. They repeat if they divide its size evenly. */
export function bricks(
  ctx: Canvas2D,
  { width, height }: Pick<Drawing, 'width' | 'height'>,
  brick: Vec,
  joint: number,
  shades: readonly string[],
): void {
  const [across, up, random] = [Math.round(width / brick.x), Math.round(height / brick.y), randomFrom(5)];
  const picks = Array.from({ length: across * up }, () => Math.floor(random(0, shades.length)));
  for (const row of steps(-1, up)) {
    for (const column of steps(-1, across)) {
      const shade = shades[picks[((row + up) % up) * across + ((column + across) % across)] as number] as string;
      const [x, y] = [(column + (row & 1) / 2) * brick.x - width / 2, (row + 0.5) * brick.y - height / 2];
      box(ctx, x, y, brick.x - joint, brick.y - joint, shade);
    }
  }
}

/** The outline of a round-headed window, centred on the origin. It is a circle if it is as high as it is wide. */
export function arch(width: number, height: number): Vec[] {
  const radius = width / 2;
  const round = (halves: number): Vec[] =>
    steps(0, halves * Math.PI - (halves - 1) * 0.1, Math.PI / 10).map((angle) =>
      vec(radius * Math.cos(angle), height / 2 - radius + radius * Math.sin(angle)),
    );
  return width === height ? round(2) : [...round(1), vec(-radius, -height / 2), vec(radius, -height / 2)];
}

/** Makes a tile look raised: light along its top and left, and shade along its bottom and right. */
export function bevel(ctx: Canvas2D, light: string, shade: string, joint: string): void {
  shape(ctx, 'M-.5 -.5H.5V.5L.41 .41V-.38H-.41Z', shade);
  shape(ctx, 'M-.5 -.5V.5H.5L.41 .41H-.41V-.38Z', light);
  stroke(ctx, roundRect(0, 0, 1, 1, 0.07), joint, 0.05);
}
