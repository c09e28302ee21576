// A wind tunnel and test range, cut into banded red sandstone.

import { vec } from '@throughline/sim';
import { type Canvas2D, fill, roundRect } from '../../art/canvas.ts';
import { drawing, repeated } from '../../art/drawing.ts';
import { bevel, box, line, oval, shape } from '../shared/painting.ts';
import type { Theme } from '../shared/theme.ts';
import { BEDS, CRUST, FOSSILS, HOODOOS, WINDSOCK, windPump } from './desert.ts';
import { BACK_WALL, BUNTING, streamers } from './gallery.ts';
import { DISTANCE } from './mesas.ts';
import { agave, DRIFT, PRICKLY_PEAR, saguaro } from './plants.ts';

const limewash = (ctx: Canvas2D): void => bevel(ctx, '#ffffff', '#ddd0b9', '#8d7462');

function scoured(ctx: Canvas2D): void {
  limewash(ctx);
  line(ctx, 'M-.28 -.14h.3M-.14 -.24h.36', '#e6dac4', 0.03);
}

const ashlar =
  (colour: string) =>
  (ctx: Canvas2D): void => {
    fill(ctx, roundRect(0, 0, 0.95, 0.95, 0.14), colour);
    line(ctx, 'M-.3 .14h.34M-.02 -.16h.32', '#2c1215', 0.03);
  };

export const CANYON: Theme = {
  colours: { rock: 0x441f1f, wall: 0xe89a6c, panel: 0xfcf6e8, metal: 0x261114 },
  light: { ambient: 0xfff4e4, sky: 0xe8fff4, lamp: 0xc8bca4, hasAir: true },
  tiles: {
    panel: [limewash, limewash, scoured],
    metal: [ashlar('#381a1c'), ashlar('#3e1d1d'), ashlar('#33171a')],
    trim(ctx) {
      box(ctx, 0, 0.12, 5, 0.36, '#17494b');
      box(ctx, 0, 0.14, 5, 0.1, '#2a8782');
      fill(ctx, repeated('M.2 -.06h.6v-.07h-.15v-.07h-.3v.07h-.15Z', 1), '#17494b');
    },
  },
  backWall: BACK_WALL,
  lamp: drawing(1.6, 1, (ctx) => {
    shape(ctx, 'M-.12 0L-.05 -.2H.05L.12 0Z', '#17494b');
    oval(ctx, 0, -0.32, 0.46, 0.13, '#fff6dc');
    shape(ctx, 'M-.62 -.3Q-.66 -.12 -.3 -.12Q.3 -.12 .74 -.3Z', '#1f7472');
  }),
  props: [
    { on: 'ceiling', pitch: 7, chance: 0.6, drawings: [BUNTING] },
    { on: 'ceiling', pitch: 4.5, chance: 0.4, drawings: [streamers(1), streamers(2)] },
    { on: 'floor', pitch: 5, chance: 0.6, drawings: [DRIFT] },
    { on: 'floor', pitch: 3, chance: 0.6, drawings: [agave(0.8), agave(1.1), PRICKLY_PEAR, saguaro(1.9)] },
    { on: 'skyline', pitch: 17, chance: 0.6, drawings: [HOODOOS] },
    { on: 'skyline', pitch: 11, chance: 0.8, drawings: [windPump(3.2), windPump(4.2), WINDSOCK] },
    { on: 'skyline', pitch: 4, chance: 0.55, drawings: [saguaro(1.9), saguaro(2.6), agave(0.8), PRICKLY_PEAR] },
    { on: 'rock', pitch: 7.5, chance: 0.45, drawings: FOSSILS },
  ],
  land: { shape: 'slopes', roughness: 0.7, edge: CRUST, strata: BEDS },
  distance: DISTANCE,
  weather: [
    {
      drawing: drawing(0.4, 0.1, (ctx) => oval(ctx, 0, 0, 0.16, 0.02, '#ffe9c290')),
      where: 'indoors',
      pitch: 3.5,
      velocity: vec(0.7, -0.1),
      sway: 0.3,
    },
    {
      drawing: drawing(2.4, 0.4, (ctx) => {
        shape(ctx, 'M-1.15 -.08Q-.3 -.06 .2 .06T1.15 .1Q.6 .1 .2 -.02T-1.15 -.08Z', '#ffe2b470');
        for (const x of [-0.7, -0.1, 0.5, 0.9]) oval(ctx, x, 0.14 * Math.sin(9 * x), 0.04, 0.02, '#ffe2b4');
      }),
      where: 'outdoors',
      pitch: 3.5,
      velocity: vec(4.5, 0.15),
      sway: 0.5,
    },
  ],
};
