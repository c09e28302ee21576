// A polar station, dug into blue ice. Its walls are dark steel, since in play pale blue means glass or a slippery floor.

import { vec } from '@throughline/sim';
import { type Canvas2D, fill, roundRect } from '../../art/canvas.ts';
import { drawing, repeated } from '../../art/drawing.ts';
import { bevel, box, line, oval, shape } from '../shared/painting.ts';
import type { Theme } from '../shared/theme.ts';
import { BACK_WALL, crystals, icicles, SKIS } from './cavern.ts';
import { DISTANCE } from './peaks.ts';
import {
  FLAGS,
  FROZEN_THINGS,
  HUT,
  HUT_LIGHTS,
  LAYERS,
  MAST,
  PENGUINS,
  RADOME,
  RADOME_LIGHT,
  SNOW,
} from './station.ts';

function insulation(ctx: Canvas2D): void {
  bevel(ctx, '#fffdf4', '#dccfb8', '#7d7480');
  for (const x of [-0.28, 0.28]) oval(ctx, x, 0, 0.035, 0.035, '#cbbda6');
}

function corrugated(ctx: Canvas2D): void {
  fill(ctx, roundRect(0, 0, 0.95, 0.95, 0.05), '#272c3f');
  for (const x of [-0.28, 0, 0.28]) box(ctx, x, 0, 0.09, 0.78, '#1d2133');
}

const flake = (radius: number, colour: string) => drawing(0.2, 0.2, (ctx) => oval(ctx, 0, 0, radius, radius, colour));

export const GLACIER: Theme = {
  colours: { rock: 0x122852, wall: 0x62a0ac, panel: 0xfffcf0, metal: 0x131624 },
  light: { ambient: 0xfffff0, sky: 0xe0f4ff, lamp: 0xe8d4a8, hasAir: true },
  tiles: {
    panel: [insulation],
    metal: [corrugated],
    trim(ctx) {
      box(ctx, 0, 0.12, 5, 0.4, '#2f3347');
      box(ctx, 0, 0.13, 5, 0.13, '#c4592c');
      fill(ctx, repeated('M.44 .3h.12v-.36h-.12Z', 2), '#454b63');
    },
  },
  backWall: BACK_WALL,
  lamp: drawing(1.2, 1, (ctx) => {
    line(ctx, 'M-.3 0V-.15M.3 0V-.15', '#272c3f', 0.05);
    fill(ctx, roundRect(0, -0.32, 0.8, 0.2, 0.1), '#fff0cf');
    shape(ctx, 'M-.55 -.32L-.42 -.12H.42L.55 -.32Z', '#d9632e');
  }),
  props: [
    { on: 'ceiling', pitch: 3, chance: 0.7, drawings: [icicles(0.7, 1), icicles(1.2, 2), icicles(1.9, 3)] },
    { on: 'floor', pitch: 4, chance: 0.6, drawings: [crystals(0.8), crystals(1.3), SKIS] },
    { on: 'skyline', pitch: 15, chance: 0.95, drawings: [HUT, HUT, RADOME] },
    { on: 'skyline', pitch: 15, chance: 0.95, drawings: [HUT_LIGHTS, HUT_LIGHTS, RADOME_LIGHT], glows: true },
    { on: 'skyline', pitch: 6.5, chance: 0.6, drawings: [MAST, FLAGS, PENGUINS] },
    { on: 'rock', pitch: 6.5, chance: 0.5, drawings: FROZEN_THINGS },
  ],
  land: { shape: 'slopes', roughness: 0.5, edge: SNOW, strata: LAYERS },
  distance: DISTANCE,
  weather: [
    { drawing: flake(0.03, '#ffffffa0'), where: 'indoors', pitch: 3.5, velocity: vec(0, -0.25), sway: 0.3 },
    { drawing: flake(0.04, '#ffffffc0'), where: 'outdoors', pitch: 1.8, velocity: vec(-0.4, -0.7), sway: 0.3 },
    { drawing: flake(0.075, '#ffffff'), where: 'outdoors', pitch: 2.8, velocity: vec(-0.8, -1.3), sway: 0.5 },
  ],
};
