// The roofs round the attics, and the dark house fronts below them.

import type { Canvas2D } from '../../art/canvas.ts';
import { type Drawing, pattern } from '../../art/drawing.ts';
import { at, box, line, panorama, shape, standing, upward } from '../shared/painting.ts';
import { pick, scatter, steps } from '../shared/random.ts';
import type { Prop } from '../shared/theme.ts';
import { cat, washing } from './attic.ts';
import { LAMPLIGHT, neon } from './city.ts';

const [IRON, BRICK, CLAY] = ['#3a3048', '#8a5058', '#d9805c'];

export const TILES = panorama(4, 2.6, 1, (ctx, random) => {
  box(ctx, 2, 0.15, 4, 0.3, upward(ctx, 0, 0.3, '#0c091400', '#0c0914'));
  box(ctx, 2, 0.3, 4.1, 0.12, '#56506e');
  for (const [row, y] of [0.62, 0.88, 1.14].entries()) {
    for (const x of steps(0, 3.7, 0.4)) {
      const scallop = `M${x + 0.2 * (row % 2)} ${y + 0.2}v-.28a.2 .2 0 0 1 .4 0v.28Z`;
      shape(ctx, scallop, pick(['#b85a4c', '#c96a52', '#a85048', '#d47a5a'], random()));
      line(ctx, scallop, '#6b3240', 0.03);
    }
  }
  box(ctx, 2, 1.33, 4.1, 0.14, '#e39a72');
});

const BLOCK = { width: 24, height: 12 };

/** Round-headed, so that none is taken for a pale tile. `share` differs from one window to the next. */
function windows(ctx: Canvas2D, paint: (pane: string, share: number) => void): void {
  for (const x of [-10.4, -8, -5.6, -2.2, 5.6, 8, 10.4]) {
    for (const y of [-4, 0, 4].map((storey) => storey + (x < -4 ? 0 : 0.6)))
      at(ctx, x, y, 0, 1, () => paint('M-.45 -.7V.3A.45 .45 0 0 0 .45 .3V-.7Z', scatter(x, y, 3)));
  }
}

/** Three house fronts, one with a fire escape. */
export const FRONTS = pattern(BLOCK.width, BLOCK.height, (ctx) => {
  box(ctx, -8, 0, 8, 13, '#2f2542');
  box(ctx, 8, 0, 8, 13, '#242844');
  for (const x of [-12, -4, 4, 12]) box(ctx, x, 0, 0.14, 13, '#171226');
  for (const y of steps(-6, 6, 4)) box(ctx, -8, y, 7.8, 0.14, '#3d3254');
  for (const y of steps(-9, 3, 4)) {
    const rails = steps(-1, 3, 0.5).map((x) => `M${x} ${y}v.7`);
    line(ctx, `M-1 ${y}H3M-1 ${y + 0.7}H3M-.5 ${y}l3 4${rails.join('')}`, '#383254', 0.06);
  }
  windows(ctx, (pane) => {
    shape(ctx, pane, '#1c172e');
    box(ctx, 0, -0.76, 1.2, 0.1, '#3d3254');
  });
});

/** The neighbours who are still up. They are dim, so that none is taken for a room. */
export const LIT_FRONTS = pattern(BLOCK.width, BLOCK.height, (ctx) =>
  windows(ctx, (pane, share) => {
    if (share > 0.36) return;
    shape(ctx, pane, share < 0.28 ? '#664630' : '#28405a');
    if (share < 0.08) cat(ctx, 0.1, -0.7, '#1a1527');
    line(ctx, share < 0.08 ? 'M-.45 .3H.45' : 'M0 -.7V.75M-.45 .3H.45', '#1a1527', 0.07);
  }),
);

function stack(ctx: Canvas2D, x: number, height: number, pots: number): void {
  const width = 0.34 * pots + 0.15;
  for (const pot of steps(1, pots)) {
    const foot = x + 0.34 * (pot - (pots + 1) / 2);
    shape(ctx, `M${foot - 0.12} ${height}l.03 ${0.35 + 0.15 * (pot % 2)}h.18L${foot + 0.12} ${height}Z`, CLAY);
  }
  box(ctx, x, height / 2, width, height, BRICK);
  for (const y of steps(0.2, height, 0.22)) box(ctx, x, y, width, 0.03, '#6b3c4c');
  box(ctx, x, height - 0.05, width + 0.16, 0.14, '#b89a98');
}

const chimney = (height: number, pots: number): Drawing =>
  standing(1.5, height + 0.6, 0, (ctx) => stack(ctx, 0, height, pots));

const AERIAL = standing(1.8, 2.6, 0, (ctx) => {
  line(ctx, 'M0 0V2.4M-.7 2.1L.7 2.3M-.6 1.9v.45M-.3 1.95v.4M.3 2.08v.32M.6 2.16v.26', IRON, 0.05);
  cat(ctx, 0.45, 0.15, IRON);
});

const WASHING_LINE = standing(4.4, 2, 0, (ctx) => {
  line(ctx, 'M-2.1 0V1.9M2.1 0V1.9', IRON, 0.07);
  ctx.translate(0, 1.85);
  washing(ctx, 2.1, 1);
});

const WATER_TOWER = standing(2, 3.7, 0, (ctx) => {
  line(ctx, 'M-.7 0V1.4L.7 0V1.4L-.7 0', IRON, 0.08);
  box(ctx, 0, 2.1, 1.6, 1.5, '#a8785c');
  for (const x of steps(-0.6, 0.6, 0.24)) box(ctx, x, 2.1, 0.03, 1.5, '#7d5650');
  for (const y of [1.38, 1.8, 2.4]) box(ctx, 0, y, 1.68, 0.07, IRON);
  shape(ctx, 'M-.97 2.8L0 3.6L.97 2.8Z', '#4f9a90');
});

const garret = (isLit: boolean): Drawing =>
  standing(4, 2.6, 0, (ctx) => {
    if (!isLit) {
      stack(ctx, 1, 2, 2);
      shape(ctx, 'M-1.95 0L-1.4 1.5L0 1.95L1.4 1.5L1.95 0Z', '#565f8c');
      line(ctx, 'M-1.45 1.5H1.45M-1.6 1H1.6M-1.75 .5H1.75', '#737cab', 0.05);
    }
    for (const x of [-0.65, 0.65]) {
      if (!isLit) shape(ctx, `M${x - 0.4} .25V1.1l.4 .3l.4 -.3V.25Z`, '#d2b8a8');
      for (const side of [-0.14, 0.14]) box(ctx, x + side, 0.72, 0.22, 0.62, isLit ? LAMPLIGHT : IRON);
    }
  });

const sign = (tubes: string, colour: string, isLit: boolean): Drawing =>
  standing(3.9, 2.5, 0, (ctx) => {
    if (isLit) return neon(ctx, tubes, colour, 0.09);
    line(ctx, 'M-1.2 0V1.9M1.2 0V1.9M-1.2 0L0 .7L1.2 0M-1.6 .7H1.6M-1.6 1.9H1.6', IRON, 0.05);
    line(ctx, tubes, colour, 0.09);
  });

/** A fish and a cup. They have no letters, since a prop may stand either way round. */
const SIGNS = [
  [
    'M-1.3 1.35Q-.2 2.4 .8 1.35L1.35 .9V1.8L.8 1.35Q-.2 .3 -1.3 1.35M-.75 1.42h.01M-.35 1.7Q-.15 1.35 -.35 1',
    '#4fe8e0',
  ],
  [
    'M-.8 1.4H.8Q.75 .75 0 .75T-.8 1.4M.75 1.3q.6 -.1 -.15 -.35M-.25 1.6q-.2 .15 0 .3t0 .3M.25 1.6q-.2 .15 0 .3t0 .3',
    '#ff5fb8',
  ],
] as const;

const buildings = (isLit: boolean): Prop => ({
  on: 'skyline',
  pitch: 7,
  chance: 0.75,
  drawings: [garret(isLit), garret(isLit), ...SIGNS.map(([tubes, colour]) => sign(tubes, colour, isLit))],
  glows: isLit,
});

export const ON_THE_ROOFS: readonly Prop[] = [
  { on: 'skyline', pitch: 11, chance: 0.7, drawings: [WATER_TOWER] },
  { on: 'skyline', pitch: 3.5, chance: 0.6, drawings: [chimney(1, 3), chimney(1.6, 2), AERIAL] },
  { on: 'skyline', pitch: 9, chance: 0.6, drawings: [WASHING_LINE] },
  buildings(false),
  buildings(true),
];
