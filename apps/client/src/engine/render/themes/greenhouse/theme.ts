// An overgrown glasshouse laboratory, dug into a wooded hill.

import { vec } from '@throughline/sim';
import { type Canvas2D, fill, roundRect } from '../../art/canvas.ts';
import { drawing, repeated } from '../../art/drawing.ts';
import { bevel, box, line, oval, seam, shape } from '../shared/painting.ts';
import type { Theme } from '../shared/theme.ts';
import { DISTANCE, PALM_HOUSE, ROOT, stones, TURF } from './country.ts';
import { BACK_WALL } from './hall.ts';
import { fern, leaf, taro, tree, tuft, vines } from './plants.ts';

const porcelain = (ctx: Canvas2D): void => bevel(ctx, '#ffffff', '#c9d3c4', '#6f8577');

function cracked(ctx: Canvas2D): void {
  porcelain(ctx);
  line(ctx, 'M.41 .2L.22 .12L.15 -.04M.22 .12L.08 .17', '#b4c0b0', 0.02);
}

function masonry(ctx: Canvas2D): void {
  fill(ctx, roundRect(0, 0.25, 0.94, 0.44, 0.07), '#2c3f38');
  for (const x of [-0.5, 0.5]) fill(ctx, roundRect(x, -0.25, 0.94, 0.44, 0.07), '#283a33');
}

function mossy(ctx: Canvas2D): void {
  masonry(ctx);
  for (const x of [-0.22, -0.04, 0.16]) oval(ctx, x, 0.38 - x / 4, 0.15, 0.07, '#33563a');
}

export const GREENHOUSE: Theme = {
  colours: { rock: 0x141f1b, wall: 0x7c9b88, panel: 0xf0f2e6, metal: 0x1a2823 },
  light: { ambient: 0xf2fff0, sky: 0xffffff, lamp: 0xffe9b8, hasAir: true },
  tiles: {
    panel: [porcelain, porcelain, porcelain, porcelain, cracked],
    metal: [masonry, masonry, mossy],
    trim(ctx) {
      box(ctx, 0, 0.15, 5, 0.32, '#304d45');
      box(ctx, 0, 0.15, 5, 0.05, '#4b7365');
      box(ctx, 0, -0.02, 5, 0.05, '#101a16');
      fill(ctx, repeated('M.2 .06a.03 .03 0 1 0 0 -.001', 0.5), '#5f8877');
    },
  },
  backWall: BACK_WALL,
  lamp: drawing(1.2, 1, (ctx) => {
    box(ctx, 0, -0.05, 0.06, 0.2, '#27433a');
    oval(ctx, 0, -0.35, 0.17, 0.13, '#fffbe6');
    shape(ctx, 'M-.5 -.36Q-.4 -.12 0 -.1Q.4 -.12 .5 -.36Z', '#27433a');
    line(ctx, 'M-.5 -.36H.5', '#e6d9a8', 0.04);
  }),
  props: [
    {
      on: 'ceiling',
      pitch: 1.5,
      chance: 0.8,
      drawings: [vines(0.8, 1), vines(1.3, 2), vines(2, 3, '#c3aee6'), vines(2.8, 4)],
    },
    { on: 'floor', pitch: 2.5, chance: 0.7, drawings: [fern(1, 1), fern(1.35, 2), taro(1.3, 3), taro(1.9, 4)] },
    { on: 'floor', pitch: 1.5, chance: 0.5, drawings: [tuft(1), tuft(2), tuft(3, '#f4efd5')] },
    { on: 'skyline', pitch: 15, chance: 0.7, drawings: [PALM_HOUSE] },
    { on: 'skyline', pitch: 4.5, chance: 0.55, drawings: [tree(2.4, 1), tree(3.2, 2), tree(4.2, 3)] },
    { on: 'skyline', pitch: 2, chance: 0.5, drawings: [fern(0.9, 5), tuft(4, '#f4efd5'), tuft(5, '#e9b7d0')] },
    { on: 'rock', pitch: 5, chance: 0.55, drawings: [seam(1, '#1a271f'), seam(2, '#1e271e'), seam(3, '#101a18')] },
    { on: 'rock', pitch: 3, chance: 0.6, drawings: [stones(1), stones(2), stones(3), ROOT] },
  ],
  land: { shape: 'slopes', roughness: 0.9, edge: TURF },
  distance: DISTANCE,
  weather: [
    {
      drawing: drawing(0.12, 0.12, (ctx) => oval(ctx, 0, 0, 0.04, 0.04, '#fbffd0b0')),
      where: 'indoors',
      pitch: 3,
      velocity: vec(0.12, -0.08),
      sway: 0.5,
    },
    {
      drawing: drawing(0.3, 0.2, (ctx) => leaf(ctx, -0.13, 0, 0, 0.26, '#8fc466')),
      where: 'outdoors',
      pitch: 5,
      velocity: vec(1.1, -0.45),
      sway: 0.6,
      spin: 3,
    },
  ],
};
