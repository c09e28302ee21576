// An ironworks of brick and rivets, under a smoky sky.

import { vec } from '@throughline/sim';
import { type Canvas2D, fill, roundRect, stroke } from '../../art/canvas.ts';
import { drawing, repeated } from '../../art/drawing.ts';
import { bevel, box, line, oval, seam, shape } from '../shared/painting.ts';
import type { Theme } from '../shared/theme.ts';
import { BACK_WALL, CABLES, chains, SCRAP, slag, TRUSS } from './hall.ts';
import { BURIED_THINGS, chimney, DISTANCE, PARAPET, SAWTOOTH, WATER_TOWER } from './works.ts';

function rivets(ctx: Canvas2D, colour: string): void {
  for (const x of [-0.3, 0.3]) for (const y of [-0.28, 0.3]) oval(ctx, x, y, 0.035, 0.035, colour);
}

function enamel(ctx: Canvas2D): void {
  bevel(ctx, '#fffdf6', '#d6c8b8', '#85706a');
  rivets(ctx, '#bfae9f');
}

function plate(ctx: Canvas2D): void {
  fill(ctx, roundRect(0, 0, 0.94, 0.94, 0.04), '#322a30');
  rivets(ctx, '#473c42');
}

function rusty(ctx: Canvas2D): void {
  plate(ctx);
  shape(ctx, 'M-.47 .47H.2Q.1 .2 -.1 .25T-.47 -.1Z', '#6b3a2538');
}

export const FOUNDRY: Theme = {
  colours: { rock: 0x191316, wall: 0x8c6c60, panel: 0xf5ede0, metal: 0x1e181c },
  // The shade is cool and deep, or by day the brick, the lamps and the sun would all be one brown.
  light: { ambient: 0xc4cce4, sky: 0xffdcc0, lamp: 0xffc27a, hasAir: true },
  tiles: {
    panel: [enamel],
    metal: [plate, plate, rusty],
    trim(ctx) {
      box(ctx, 0, 0.1, 5, 0.44, '#2a2227');
      stroke(ctx, repeated('M0 .14l.25 -.22l.25 .22', 0.5), '#5c4540', 0.05);
      for (const y of [0.17, -0.11]) box(ctx, 0, y, 5, 0.08, '#66493f');
    },
  },
  backWall: BACK_WALL,
  lamp: drawing(1.4, 1, (ctx) => {
    fill(ctx, roundRect(0, -0.27, 0.8, 0.3, 0.14), '#ffedc4');
    line(ctx, 'M-.2 -.2V-.42M0 -.2V-.42M.2 -.2V-.42', '#40373d', 0.03);
    shape(ctx, 'M-.6 -.24L-.35 0H.35L.6 -.24Z', '#352c32');
  }),
  props: [
    { on: 'ceiling', pitch: 5, chance: 0.5, drawings: [TRUSS, CABLES] },
    { on: 'ceiling', pitch: 2.5, chance: 0.5, drawings: [chains(0.9), chains(1.6), chains(2.6)] },
    { on: 'floor', pitch: 3.5, chance: 0.55, drawings: [slag(1), slag(2), SCRAP] },
    { on: 'skyline', pitch: 6, chance: 0.6, drawings: [chimney(2), chimney(3), WATER_TOWER] },
    { on: 'skyline', pitch: 7, chance: 0.6, drawings: [SAWTOOTH] },
    { on: 'rock', pitch: 5, chance: 0.55, drawings: [seam(1, '#231819'), seam(2, '#281a18'), seam(3, '#130f12')] },
    { on: 'rock', pitch: 3.5, chance: 0.6, drawings: BURIED_THINGS },
  ],
  land: { shape: 'steps', roughness: 1.2, edge: PARAPET },
  distance: DISTANCE,
  weather: (['indoors', 'outdoors'] as const).map((where) => ({
    drawing: drawing(0.2, 0.2, (ctx) => {
      oval(ctx, 0, 0, 0.08, 0.08, '#ff7a2a40');
      oval(ctx, 0, 0, 0.03, 0.03, '#ffd08a');
    }),
    where,
    pitch: 3.5,
    velocity: vec(0.25, 0.7),
    sway: 0.4,
    glows: true,
  })),
};
