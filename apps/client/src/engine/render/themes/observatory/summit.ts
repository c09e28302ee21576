// The mountaintop, what stands on it, and what lies in it.

import { fill } from '../../art/canvas.ts';
import { type Drawing, drawing } from '../../art/drawing.ts';
import { at, box, line, panorama, shape, standing, upward } from '../shared/painting.ts';
import { steps } from '../shared/random.ts';
import { strata } from '../shared/strata.ts';
import { armillary, BRASS, CONSTELLATIONS, constellation, DOME_LIGHTS, dome, star } from './instruments.ts';

const [STONE, STONE_SHADE] = ['#f4e0d4', '#c8a8b4'];

export const DOME = standing(3.8, 3.4, 0, (ctx) =>
  at(ctx, 0, 0, 0, 1.2, () => dome(ctx, STONE, STONE_SHADE, '#4450b8', BRASS)),
);
export const DOME_LIGHT = standing(3.8, 3.4, 0, (ctx) =>
  at(ctx, 0, 0, 0, 1.2, () => shape(ctx, DOME_LIGHTS, '#ffd890')),
);

export const ARMILLARY = standing(1.8, 2.5, 0, (ctx) => {
  shape(ctx, 'M-.4 0Q-.1 .3 -.1 .85H.1Q.1 .3 .4 0Z', STONE);
  at(ctx, 0, 1.5, 0, 0.68, () => armillary(ctx, BRASS, '#a8804c'));
});

export const SUNDIAL = standing(2.4, 2.3, 0, (ctx) => {
  shape(ctx, 'M-1.1 0L.7 2.2H.95V0H.6V.7Q.6 1 .35 1.15Q.1 1 .1 .7V0Z', '#e0a898');
  line(ctx, 'M-1.1 0L.7 2.2H.95', STONE, 0.09);
});

export const PINE = standing(2.4, 2, 0, (ctx) => {
  line(ctx, 'M-.2 0Q-.4 .6 .1 1T.3 1.6M-.15 .75L-.6 1', '#54405c', 0.11);
  for (const [x, y, half] of [
    [-0.6, 1, 0.5],
    [0.65, 1.2, 0.5],
    [0.2, 1.55, 0.7],
  ] as const)
    shape(ctx, `M${x - half} ${y}q${0.8 * half} .7 ${2 * half} 0Z`, '#487878');
});

export const CRAG = panorama(8, 3, 3, (ctx, random) => {
  box(ctx, 4, 0.8, 8.2, 1.4, upward(ctx, 0.1, 1.5, '#48406800', '#584c80'));
  for (const x of steps(0, 7)) {
    const [foot, tip] = [x + random(0.2, 0.8), random(0.3, 0.9)];
    shape(ctx, `M${x} 1.5L${foot} ${tip}L${x + 1.1} 1.5Z`, upward(ctx, tip, 1.5, '#584c8040', '#9488b0'));
    shape(ctx, `M${x - 0.1} 1.4L${foot} ${random(1.55, 1.8)}L${x + 1.2} 1.4L${foot} 1.25Z`, '#d4c4cc');
  }
});

export const BEDS = strata(20, 1.3, 5, [
  [1.6, '#261e3c'],
  [0.06, '#3c3040'],
  [2.2],
  [0.7, '#221f44'],
  [1.4, '#1c162c'],
  [2],
]);

/** Flecks of fool's gold that happen to make constellations and comets. */
export const MINERALS: readonly Drawing[] = [
  ...Object.values(CONSTELLATIONS).map((places) =>
    drawing(3.4, 2.4, (ctx) => constellation(ctx, places, '#54444c', '#382e44')),
  ),
  drawing(3.2, 1.6, (ctx) => {
    shape(ctx, 'M1.2 -.3Q0 .5 -1.5 .6Q-.4 .3 -.2 .15Q-.8 .2 -1.3 .1Q0 0 1 -.55Z', '#2c284c');
    fill(ctx, star(1.1, -0.42, 0.3, 4, 0.4), '#54444c');
  }),
];
