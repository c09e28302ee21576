import { type Canvas2D, fill } from '../../art/canvas.ts';
import type { Drawing } from '../../art/drawing.ts';
import { at, hanging, line, oval, shape, standing } from '../shared/painting.ts';
import { pick, type Random, steps } from '../shared/random.ts';

/** Darkest first. */
const GREENS = ['#27543c', '#316a43', '#40824a', '#5a9c52', '#7fb85e'];

/** It grows along x from its stalk. */
export function leaf(ctx: Canvas2D, x: number, y: number, angle: number, length: number, colour: string): void {
  at(ctx, x, y, angle, length, () => fill(ctx, new Path2D('M0 0Q.3 .48 1 0Q.3 -.48 0 0'), colour));
}

/** A stem that sets off at `angle` and bends by `curl`, with pairs of leaflets that shrink toward its tip. */
export function frond(ctx: Canvas2D, angle: number, length: number, curl: number, colour: string): void {
  const count = 11;
  let [x, y, stem] = [0, 0, 'M0 0'];
  for (const index of steps(1, count)) {
    const [share, heading] = [index / count, angle + curl * (index / count) ** 2];
    [x, y] = [x + (Math.cos(heading) * length) / count, y + (Math.sin(heading) * length) / count];
    stem += `L${x} ${y}`;
    const size = length * 0.2 * Math.sin(0.5 + 2.4 * share);
    if (index > 1) for (const side of [-1, 1]) leaf(ctx, x, y, heading + side * 1.05, size, colour);
  }
  line(ctx, stem, colour, 0.025);
}

/** A creeper from (x, 0), which climbs if `length` is positive and hangs if it is negative. */
export function creeper(ctx: Canvas2D, x: number, length: number, random: Random, bloom?: string): void {
  const [phase, way] = [random(0, 7), Math.sign(length)];
  const points = steps(0, Math.abs(length), 0.16).map(
    (far) => [x + 0.08 * Math.sin(phase + far * 3), way * far] as const,
  );
  line(ctx, `M${points.join('L')}`, '#27543c', 0.03);
  for (const [index, [px, py]] of points.entries()) {
    const share = index / points.length;
    const colour = bloom && share > 0.45 ? bloom : pick(GREENS, 0.5 * share + random(0, 0.5));
    leaf(ctx, px, py, (way * Math.PI) / 2 + (index % 2 ? 1 : -1) * random(0.6, 1.2), 0.34 - 0.16 * share, colour);
  }
}

export const vines = (length: number, seed: number, bloom?: string): Drawing =>
  hanging(1.9, length + 0.3, seed, (ctx, random) => {
    for (const [index, x] of [-0.55, 0.5, -0.2, 0.15].entries())
      creeper(ctx, x, -length * (0.3 + 0.23 * index), random, index % 2 ? bloom : undefined);
    for (const x of steps(-0.6, 0.6, 0.1)) leaf(ctx, x, 0.03, random(-2.8, -0.3), 0.36, pick(GREENS, random(0, 0.8)));
  });

export const fern = (size: number, seed: number): Drawing =>
  standing(2 * size, 1.1 * size, seed, (ctx, random) => {
    for (const [index, lean] of [0.1, -0.35, 0.45, -0.75, 0.85].entries())
      frond(ctx, Math.PI / 2 + lean, size * random(0.8, 1), 1.5 * lean, pick(GREENS, index / 5.5));
  });

/** Broad leaves on long stalks. */
export const taro = (size: number, seed: number): Drawing =>
  standing(1.5 * size, 1.15 * size, seed, (ctx, random) => {
    for (const [index, lean] of [0.05, -0.2, 0.24, -0.26, 0.22, -0.05].entries()) {
      const [x, y, colour] = [lean * size, size * (0.74 - 0.1 * index), pick(GREENS, index / 7)];
      line(ctx, `M0 0Q${x / 4} ${0.7 * y} ${x} ${y}`, '#27543c', 0.04);
      at(ctx, x, y, Math.PI / 2 - lean * random(4, 6), 0.42 * size, () => {
        shape(ctx, 'M.05 0C-.25 .4 .5 .52 1 0C.5 -.52 -.25 -.4 .05 0', colour);
        line(ctx, 'M.05 0H.85M.15 0l.15 .22M.15 0l.15 -.22M.42 0l.14 .16M.42 0l.14 -.16', '#b9e39a55', 0.025);
      });
    }
  });

export function blades(ctx: Canvas2D, xs: readonly number[], tallest: number, random: Random): void {
  for (const x of xs) {
    const [height, lean] = [random(0.35, 1) * tallest, random(-0.3, 0.3) * tallest];
    const path = `M${x - 0.04} 0Q${x - 0.02} ${0.6 * height} ${x + lean} ${height}Q${x + 0.03} ${0.5 * height} ${x + 0.04} 0`;
    shape(ctx, path, pick(GREENS, random(0.3, 1)));
  }
}

export const tuft = (seed: number, petal?: string): Drawing =>
  standing(1.2, 0.7, seed, (ctx, random) => {
    blades(ctx, steps(-0.42, 0.42, 0.06), 0.4, random);
    for (const x of petal ? [-0.3, 0.02, 0.28] : []) {
      const y = random(0.35, 0.6);
      line(ctx, `M${x - 0.05} 0L${x} ${y}`, '#40824a', 0.02);
      oval(ctx, x, y, 0.065, 0.055, petal as string);
    }
  });

export const tree = (height: number, seed: number): Drawing =>
  standing(1.1 * height, height, seed, (ctx, random) =>
    at(ctx, 0, 0, 0, height, () => {
      shape(ctx, 'M-.06 0Q-.01 .2 -.04 .35L-.2 .55L0 .42L.18 .58L.04 .34Q.02 .15 .07 0Z', '#33392c');
      for (const [tier, colour] of GREENS.entries()) {
        for (const _ of steps(1, 17 - 2 * tier)) {
          const [angle, far, radius] = [random(0, 7), Math.sqrt(random()) * (1 - 0.1 * tier), 0.12 - 0.016 * tier];
          const [x, y] = [
            0.38 * far * Math.cos(angle) - 0.015 * tier,
            0.62 + 0.035 * tier + 0.2 * far * Math.sin(angle),
          ];
          oval(ctx, x, y, 1.2 * radius, 0.85 * radius, colour);
        }
      }
    }),
  );
