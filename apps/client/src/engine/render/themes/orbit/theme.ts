// A station on a ring round an ocean planet. It has sky on every side, so it looks the same any way up.

import { vec } from '@throughline/sim';
import { type Canvas2D, fill, roundRect, stroke } from '../../art/canvas.ts';
import { drawing } from '../../art/drawing.ts';
import { box, oval, shape } from '../shared/painting.ts';
import type { Theme } from '../shared/theme.ts';
import { BACK_WALL, fern } from './cabin.ts';
import { AERIALS, DISH, DOME, FITTINGS, PLATING, SKIN, solarWing } from './hull.ts';
import { HEAVENS } from './planet.ts';

function ceramic(ctx: Canvas2D): void {
  stroke(ctx, roundRect(0, 0, 1, 1, 0.12), '#77789a', 0.06);
  stroke(ctx, roundRect(0, 0, 0.7, 0.7, 0.12), '#dfdbd6', 0.04);
}

const armour = (ctx: Canvas2D): void => shape(ctx, 'M-.3 -.47H.3L.47 -.3V.3L.3 .47H-.3L-.47 .3V-.3Z', '#2e335a');

const GLINT = drawing(0.5, 0.5, (ctx) => shape(ctx, 'M0 .24Q0 0 .24 0Q0 0 0 -.24Q0 0 -.24 0Q0 0 0 .24Z', '#e6f6ff'));

export const ORBIT: Theme = {
  colours: { rock: 0x222648, wall: 0x7c8cc0, panel: 0xfdfaf2, metal: 0x14162b },
  light: { ambient: 0xf4faff, sky: 0x604c68, lamp: 0xc8c4c0, hasAir: false },
  tiles: {
    panel: [ceramic],
    metal: [armour],
    trim(ctx) {
      box(ctx, 0, 0.12, 5, 0.4, '#3b4068');
      box(ctx, 0, 0.1, 5, 0.09, '#7a82b4');
    },
  },
  backWall: BACK_WALL,
  lamp: drawing(1.6, 0.8, (ctx) => {
    fill(ctx, roundRect(0, -0.1, 1.2, 0.26, 0.13), '#eefaff');
    shape(ctx, 'M-.75 0L-.62 -.11H.62L.75 0Z', '#3b4068');
  }),
  props: [
    { on: 'ceiling', pitch: 4, chance: 0.55, drawings: [fern(0.7, -1), fern(1.1, -1)] },
    { on: 'floor', pitch: 4, chance: 0.55, drawings: [fern(0.7, 1), fern(1.1, 1)] },
    { on: 'skyline', pitch: 9, chance: 0.75, drawings: [solarWing(4), solarWing(5.5), solarWing(4), DOME] },
    { on: 'skyline', pitch: 11, chance: 0.6, drawings: [DISH, AERIALS] },
    { on: 'rock', pitch: 4.5, chance: 0.5, drawings: FITTINGS },
  ],
  land: { shape: 'slopes', roughness: 0, edge: SKIN, strata: PLATING, floats: true },
  heavens: HEAVENS,
  distance: [],
  weather: [
    { drawing: GLINT, where: 'outdoors', pitch: 4.5, velocity: vec(-0.3, 0.08), sway: 0.1, spin: 0.8, glows: true },
    {
      drawing: drawing(0.2, 0.2, (ctx) => oval(ctx, 0, 0, 0.035, 0.035, '#ffffffa0')),
      where: 'indoors',
      pitch: 4,
      velocity: vec(0.05, 0),
      sway: 0.6,
    },
  ],
};
