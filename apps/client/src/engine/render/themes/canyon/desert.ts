// The ground that the range is cut into: what stands on it, and what lies in it.

import { type Canvas2D, clipped, disc, fill, stroke } from '../../art/canvas.ts';
import { type Drawing, drawing } from '../../art/drawing.ts';
import { at, box, line, oval, panorama, shape, standing, upward } from '../shared/painting.ts';
import { steps } from '../shared/random.ts';
import { strata } from '../shared/strata.ts';

const [TIMBER, BONE] = ['#53302c', '#663a31'];

export const BEDS = strata(40, 0.7, 5, [
  [1.8, '#54261f'],
  [0.25, '#613024'],
  [1.2],
  [1.5, '#391a1f'],
  [0.3],
  [0.2, '#391a1f'],
  [1.1, '#4e2320'],
  [0.6, '#5b2b22'],
  [1.6],
  [0.2, '#54261f'],
  [2, '#3d1b20'],
  [1.25],
]);

export const CRUST = panorama(8, 2.4, 3, (ctx, random) => {
  box(ctx, 4, 0.6, 8, 1.2, upward(ctx, 0, 1.2, '#8f3d2600', '#8f3d26'));
  for (const x of steps(0, 7.2, 0.8)) oval(ctx, x, 1.02, random(0.5, 0.8), random(0.1, 0.26), '#b85a33');
  box(ctx, 4, 1.17, 8.1, 0.2, '#e39a58');
  box(ctx, 4, 1.26, 8.1, 0.07, '#f8cb8a');
  for (const x of [1.1, 3.9, 6.2])
    line(ctx, `M${x - 0.18} 1.48L${x} 1.28L${x - 0.04} 1.58M${x} 1.28l.16 .24`, '#a8934e', 0.035);
});

export const windPump = (height: number): Drawing =>
  standing(3, height, 0, (ctx) => {
    const hub = height - 0.85;
    const braces = steps(0, 5).map((rung) => `${(rung % 2 ? 0.5 : -0.5) * (1 - rung / 6)} ${(hub * rung) / 6}`);
    line(ctx, `M-.5 0L0 ${hub}L.5 0`, TIMBER, 0.07);
    line(ctx, `M${braces.join('L')}M0 ${hub}H1.1`, TIMBER, 0.04);
    at(ctx, 0, hub, 0, 1, () => {
      shape(ctx, 'M.85 .08L1.45 .3L1.33 0L1.45 -.3L.85 -.08Z', '#2aa79c');
      stroke(ctx, disc(0, 0, 0.5), TIMBER, 0.03);
      for (const blade of steps(1, 14)) {
        const colour = blade % 2 ? '#fff0d4' : '#2aa79c';
        at(ctx, 0, 0, (Math.PI * blade) / 7, 1, () => shape(ctx, 'M.14 0L.78 -.13L.78 .13Z', colour));
      }
      oval(ctx, 0, 0, 0.11, 0.11, TIMBER);
    });
  });

export const WINDSOCK = standing(3.2, 2.6, 0, (ctx) => {
  line(ctx, 'M0 0V2.5M.25 2.5L0 2.25L.25 2', TIMBER, 0.05);
  clipped(ctx, new Path2D('M.25 2.5Q.9 2.45 1.55 2.1L1.47 1.92Q.9 2.08 .25 2Z'), () => {
    for (const band of steps(0, 4)) box(ctx, 0.38 + 0.27 * band, 2.2, 0.28, 1, band % 2 ? '#fff0d4' : '#2aa79c');
  });
});

function hoodoo(ctx: Canvas2D): void {
  const stem = new Path2D(
    'M-.75 0Q-.3 .5 -.36 1.1Q-.46 1.5 -.24 1.8Q-.12 2.1 -.2 2.5H.2Q.12 2 .32 1.6Q.42 1.3 .32 1Q.35 .4 .8 0Z',
  );
  fill(ctx, stem, '#cf6f40');
  clipped(ctx, stem, () => {
    for (const y of [0.45, 1.3, 1.55]) box(ctx, 0, y, 2, 0.14, '#eba468');
    shape(ctx, 'M.2 0Q0 1 .1 1.4T-.3 2.4V2.6H1V0Z', '#6a2c3055');
  });
  shape(ctx, 'M-.52 2.46Q-.5 2.8 -.1 2.86Q.45 2.85 .56 2.54Q0 2.34 -.52 2.46Z', '#8f4632');
}

export const HOODOOS = standing(3.4, 2.1, 0, (ctx) => {
  for (const [x, size] of [
    [-0.95, 0.48],
    [1, 0.56],
    [0, 0.72],
  ] as const)
    at(ctx, x, 0, 0, size, () => hoodoo(ctx));
});

const AMMONITE = drawing(1.8, 1.8, (ctx) => {
  for (const chamber of steps(0, 34)) {
    const size = 0.8 * 0.945 ** chamber;
    at(ctx, 0, 0, 0.36 * chamber, size, () => shape(ctx, 'M.44 -.05L1 -.13Q1.06 0 .97 .13L.42 .05Z', BONE));
  }
});

/** The skeleton of a long-necked swimmer, from when this was a sea. */
const PLESIOSAUR = drawing(6, 2.2, (ctx) => {
  const spineAt = (x: number): number => 0.3 * Math.sin(1.3 * x + 2.4) + 0.14 * x + 0.2;
  for (const x of steps(-2.8, 2.2, 0.2)) oval(ctx, x, spineAt(x), 0.075, 0.11 - 0.025 * Math.abs(x), BONE);
  for (const x of steps(-1.4, 0.2, 0.2))
    line(ctx, `M${x} ${spineAt(x)}q.12 -.3 -.1 ${0.4 * (x + 0.6) ** 2 - 0.7}`, BONE, 0.06);
  for (const x of [-1.5, 0.35]) shape(ctx, `M${x} -.1q.05 -.6 -.7 -.9q.15 .6 .7 .9Z`, BONE);
  at(ctx, 2.3, spineAt(2.3), 0, 1, () => shape(ctx, 'M0 0Q.05 .28 .3 .18L.68 .04L.25 0L.6 -.14Q.1 -.2 0 0Z', BONE));
});

const FISH = drawing(2, 1, (ctx) => {
  const ribs = steps(-0.4, 0.25, 0.16).map((x) => `M${x - 0.1} ${0.26 + x / 3}L${x} 0L${x - 0.1} ${-0.26 - x / 3}`);
  line(ctx, `M-.7 0H.4${ribs.join('')}`, BONE, 0.05);
  shape(ctx, 'M.4 .3Q.75 .25 .92 0Q.75 -.25 .4 -.3ZM-.62 0L-.95 .28L-.85 0L-.95 -.28Z', BONE);
});

export const FOSSILS: readonly Drawing[] = [AMMONITE, AMMONITE, FISH, PLESIOSAUR];
