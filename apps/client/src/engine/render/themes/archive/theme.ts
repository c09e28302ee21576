// A library of marble and verdigris, in a city that the sea has taken.

import { vec } from '@throughline/sim';
import { type Canvas2D, fill, roundRect } from '../../art/canvas.ts';
import { drawing, repeated } from '../../art/drawing.ts';
import { bevel, box, line, oval, shape } from '../shared/painting.ts';
import type { Theme } from '../shared/theme.ts';
import { DISTANCE } from './city.ts';
import { fallenBooks, PAGE, reeds, weed } from './litter.ts';
import { BACK_WALL } from './reading-room.ts';
import { CORNICE, CUPOLA, CUPOLA_LIGHT, HERON, RUIN, SUNKEN_THINGS, VAULTS } from './roofs.ts';

const marble = (vein: string) => (ctx: Canvas2D) => {
  line(ctx, vein, '#ded8c8', 0.03);
  bevel(ctx, '#fffef8', '#d5d0be', '#74847c');
};

function bronze(ctx: Canvas2D): void {
  fill(ctx, roundRect(0, 0, 0.95, 0.95, 0.04), '#1c3234');
  shape(ctx, 'M0 .26L.26 0L0 -.26L-.26 0Z', '#172a2d');
}

const GULL = drawing(0.8, 0.4, (ctx) => {
  shape(ctx, 'M-.38 .04Q-.16 .22 0 0Q.16 .22 .38 .04Q.16 .11 0 -.09Q-.16 .11 -.38 .04Z', '#ffffff');
});

const DRIP = drawing(0.14, 0.34, (ctx) => shape(ctx, 'M0 .16Q.1 -.15 0 -.15Q-.1 -.15 0 .16Z', '#e4fff8c0'));

export const ARCHIVE: Theme = {
  colours: { rock: 0x0a2e40, wall: 0x80b4b8, panel: 0xf8f3e4, metal: 0x0e1c1f },
  light: { ambient: 0xffffff, sky: 0xf0fffa, lamp: 0xe8c48c, hasAir: true },
  tiles: {
    panel: ['M-.4 .2Q-.1 .2 0 0T.4 -.2', 'M-.1 .4Q0 .1 .2 .1T.4 -.1', 'M-.4 -.1Q-.2 -.1 -.1 -.4'].map(marble),
    metal: [bronze],
    trim(ctx) {
      box(ctx, 0, 0.12, 5, 0.44, '#142e30');
      box(ctx, 0, 0.15, 5, 0.13, '#2c665c');
      fill(ctx, repeated('M.06 .09h.13v-.13h-.13Z', 0.25), '#21494a');
    },
  },
  backWall: BACK_WALL,
  lamp: drawing(1.2, 1.3, (ctx) => {
    line(ctx, 'M0 0V-.2', '#9c7a3c', 0.06);
    oval(ctx, 0, -0.48, 0.3, 0.15, '#fff2cc');
    shape(ctx, 'M-.5 -.46Q-.42 -.15 0 -.15T.5 -.46Z', '#1f7a58');
    line(ctx, 'M-.5 -.46H.5', '#d6b064', 0.05);
  }),
  props: [
    { on: 'ceiling', pitch: 3.5, chance: 0.6, drawings: [weed(0.8, 1), weed(1.5, 2), weed(2.4, 3)] },
    { on: 'floor', pitch: 3.5, chance: 0.7, drawings: [fallenBooks(1), fallenBooks(2), reeds(1), reeds(2)] },
    { on: 'skyline', pitch: 7, chance: 0.6, drawings: [RUIN, HERON, reeds(3)] },
    { on: 'skyline', pitch: 13, chance: 0.8, drawings: [CUPOLA] },
    { on: 'skyline', pitch: 13, chance: 0.8, drawings: [CUPOLA_LIGHT], glows: true },
    { on: 'rock', pitch: 5.5, chance: 0.55, drawings: SUNKEN_THINGS },
  ],
  land: { shape: 'steps', roughness: 0.3, edge: CORNICE, strata: VAULTS },
  distance: DISTANCE,
  weather: [
    { drawing: DRIP, where: 'indoors', pitch: 5, velocity: vec(0, -4), sway: 0 },
    { drawing: PAGE, where: 'indoors', pitch: 6, velocity: vec(0.2, -0.25), sway: 0.7, spin: 0.9 },
    { drawing: PAGE, where: 'outdoors', pitch: 7, velocity: vec(0.9, 0.2), sway: 0.7, spin: 1.4 },
    { drawing: GULL, where: 'outdoors', pitch: 8, velocity: vec(-0.8, 0), sway: 0.5 },
  ],
};
