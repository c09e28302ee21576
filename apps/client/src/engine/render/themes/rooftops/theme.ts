// The attics and roofs of a crowded city, in light rain.

import { vec } from '@throughline/sim';
import type { Canvas2D } from '../../art/canvas.ts';
import { drawing } from '../../art/drawing.ts';
import { bevel, box, bricks, line, oval, shape } from '../shared/painting.ts';
import type { Theme } from '../shared/theme.ts';
import { BACK_WALL, BUNTING, DUMMY, LAUNDRY, RUGS } from './attic.ts';
import { DISTANCE } from './city.ts';
import { FRONTS, LIT_FRONTS, ON_THE_ROOFS, TILES } from './roofs.ts';

function glazedTile(ctx: Canvas2D): void {
  bevel(ctx, '#fffef8', '#ddd0c4', '#86727c');
  shape(ctx, 'M0 .17Q.03 .03 .17 0Q.03 -.03 0 -.17Q-.03 -.03 -.17 0Q-.03 .03 0 .17Z', '#d5d2dc');
}

const brickwork = (ctx: Canvas2D): void =>
  bricks(ctx, { width: 1, height: 1 }, vec(0.5, 0.25), 0.04, ['#33243a', '#2c2036', '#3a283c']);

export const ROOFTOPS: Theme = {
  colours: { rock: 0x241f3a, wall: 0x96808a, panel: 0xfcf6ec, metal: 0x181222 },
  light: { ambient: 0xfaffff, sky: 0xffe4fa, lamp: 0xf4d890, hasAir: true },
  tiles: {
    panel: [glazedTile],
    metal: [brickwork],
    trim(ctx) {
      box(ctx, 0, 0.12, 5, 0.4, '#54383e');
      box(ctx, 0, 0.16, 5, 0.08, '#7a5450');
      for (const x of [-2, 0, 2]) box(ctx, x, 0.12, 0.04, 0.4, '#2c1e2c');
    },
  },
  backWall: BACK_WALL,
  lamp: drawing(1, 1.3, (ctx) => {
    line(ctx, 'M0 0V-.25', '#3a3048', 0.04);
    oval(ctx, 0, -0.5, 0.13, 0.13, '#fff4d0');
    shape(ctx, 'M-.42 -.5Q-.35 -.2 0 -.18Q.35 -.2 .42 -.5Z', '#3f8f84');
  }),
  props: [
    { on: 'ceiling', pitch: 4, chance: 0.7, drawings: [LAUNDRY, BUNTING] },
    { on: 'floor', pitch: 5, chance: 0.5, drawings: [DUMMY, RUGS] },
    ...ON_THE_ROOFS,
  ],
  land: { shape: 'steps', roughness: 2.2, edge: TILES, strata: FRONTS, lights: LIT_FRONTS },
  distance: DISTANCE,
  weather: [
    {
      drawing: drawing(0.2, 0.7, (ctx) => line(ctx, 'M.05 .3L-.05 -.3', '#e0ecffc0', 0.035)),
      where: 'outdoors',
      pitch: 1.7,
      velocity: vec(-1.5, -9),
      sway: 0,
    },
  ],
};
