// The facings of tiles that do something to what touches them. Each has a pattern of its own as well as a colour.
// The face is 0.21 m above the middle, and x runs along it: to the left, on a floor.

import type { Material } from '@throughline/sim';
import { type Canvas2D, fill, roundRect, stroke } from './canvas.ts';
import { CASING, type Drawing, INK, pattern, repeated, white } from './drawing.ts';
import { COLOUR, css } from './palette.ts';

const ground = (ctx: Canvas2D, colour: string): void => fill(ctx, roundRect(0, 0, 9, 1), colour);

/** The rollers under a belt. The belt itself moves, so it is a sprite. */
function rollers(ctx: Canvas2D): void {
  ground(ctx, CASING);
  stroke(ctx, repeated('M.25 -.14h.001', 0.5), INK, 0.1);
}

/** Teeth that a body rides up as it slides toward `way` along x, and catches on coming back. */
const teeth =
  (way: number): Drawing['paint'] =>
  (ctx) => {
    ground(ctx, '#4a3018');
    fill(ctx, repeated(`M0 -.3V-.14L${way / 2} .2V-.3Z`, 0.5), '#e8b565');
  };

export const SURFACE_ART: Partial<Record<Material, Drawing['paint']>> = {
  bouncy(ctx) {
    ground(ctx, '#5c1440');
    stroke(ctx, repeated('M.13 -.19L.37 -.12L.13 -.05L.37 .02', 0.5), '#ffc2e2', 0.05);
    fill(ctx, repeated('M0 .3V.1Q0 .02 .1 .02H.9Q1 .02 1 .1V.3Z', 1), css(COLOUR.bouncy));
  },
  ice(ctx) {
    ground(ctx, '#2c7fc0');
    fill(ctx, repeated('M0 .3V.02L.12 -.2L.25 0L.38 -.1L.5 .02L.68 -.22L.82 0L.9 -.08L1 .02V.3Z', 1), '#a5e9ff');
    stroke(ctx, repeated('M.2 .1h.35m.12 0h.06', 1), white(0.95), 0.045);
  },
  beltRight: rollers,
  beltLeft: rollers,
  grainRight: teeth(-1),
  grainLeft: teeth(1),
};

/** It runs along x. */
export const BELT = pattern(4, 0.3, (ctx) => {
  ground(ctx, INK);
  fill(ctx, repeated('M0 .11h.2l.16 -.11l-.16 -.11h-.2l.16 .11Z', 2 / 3), '#ffb020');
});
