// Domes of lapis and brass on a mountaintop. Every large surface has some red, green and blue, so that it shows through any filter.

import { vec } from '@throughline/sim';
import { type Canvas2D, fill, roundRect } from '../../art/canvas.ts';
import { drawing, repeated } from '../../art/drawing.ts';
import { bevel, box, line, oval } from '../shared/painting.ts';
import type { Theme } from '../shared/theme.ts';
import { BACK_WALL, CHARTS, mobile } from './chart-room.ts';
import { DISTANCE } from './heavens.ts';
import { BRASS, star } from './instruments.ts';
import { ARMILLARY, BEDS, CRAG, DOME, DOME_LIGHT, MINERALS, PINE, SUNDIAL } from './summit.ts';

function alabaster(ctx: Canvas2D): void {
  bevel(ctx, '#fffdf8', '#dccdc4', '#86748c');
  fill(ctx, star(0, 0, 0.17, 4), '#e6d8c8');
}

function slate(ctx: Canvas2D): void {
  fill(ctx, roundRect(0, 0, 0.95, 0.95, 0.05), '#2c2644');
  fill(ctx, star(0, 0, 0.32, 8, 0.76), '#252039');
}

const GLINT = drawing(0.3, 0.3, (ctx) => fill(ctx, star(0, 0, 0.11, 4), '#fff0c8b0'));

export const OBSERVATORY: Theme = {
  colours: { rock: 0x211a32, wall: 0x586cc4, panel: 0xfaf2e6, metal: 0x171326 },
  light: { ambient: 0xfffcec, sky: 0xf8f0ff, lamp: 0xd8b878, hasAir: true },
  tiles: {
    panel: [alabaster],
    metal: [slate],
    trim(ctx) {
      box(ctx, 0, 0.12, 5, 0.44, '#342c54');
      box(ctx, 0, 0.16, 5, 0.1, '#a8845c');
      fill(ctx, repeated('M0 .12h.05v-.18h-.05ZM.5 .12h.04v-.1h-.04Z', 1), '#8c6e54');
    },
  },
  backWall: BACK_WALL,
  lamp: drawing(1, 1.5, (ctx) => {
    line(ctx, 'M0 0V-.2', BRASS, 0.05);
    fill(ctx, star(0, -0.4, 0.33, 8, 0.55), BRASS);
    oval(ctx, 0, -0.4, 0.15, 0.15, '#fff6dc');
  }),
  props: [
    { on: 'ceiling', pitch: 4, chance: 0.6, drawings: [mobile(0.9), mobile(1.5), mobile(2.2)] },
    { on: 'floor', pitch: 5, chance: 0.5, drawings: [CHARTS] },
    { on: 'skyline', pitch: 5.5, chance: 0.65, drawings: [PINE, ARMILLARY, PINE, SUNDIAL] },
    { on: 'skyline', pitch: 11, chance: 0.9, drawings: [DOME] },
    { on: 'skyline', pitch: 11, chance: 0.9, drawings: [DOME_LIGHT], glows: true },
    { on: 'rock', pitch: 5, chance: 0.55, drawings: MINERALS },
  ],
  land: { shape: 'slopes', roughness: 1, edge: CRAG, strata: BEDS },
  distance: DISTANCE,
  weather: [{ drawing: GLINT, where: 'indoors', pitch: 4, velocity: vec(0.08, 0.1), sway: 0.3, glows: true }],
};
