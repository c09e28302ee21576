import { BADGES, type BadgeName, vec } from '@throughline/sim';
import { disc, fill, polygon, roundRect, stroke } from '../canvas.ts';
import { badge, type Drawing, drawing, INK, outlined, WHITE } from '../drawing.ts';

/** The caps at a portal's rims tell its end by shape as well as by colour. */
const CAPS = {
  capA: drawing(0.6, 0.6, (ctx) => outlined(ctx, disc(0, 0, 0.2), WHITE)),
  capB: drawing(0.6, 0.6, (ctx) => {
    outlined(ctx, polygon([vec(-0.26, 0), vec(0, -0.26), vec(0.26, 0), vec(0, 0.26)]), WHITE);
  }),
  capFixed: drawing(0.6, 0.6, (ctx) => outlined(ctx, roundRect(0, 0, 0.46, 0.3, 0.04), WHITE)),
};

/** Badges by a portal, for what its pair does beyond carrying things across. */
const TRAITS = Object.fromEntries(
  BADGES.map(({ name, path, paint }) => [
    name,
    badge((ctx) => (paint === 'fill' ? fill(ctx, new Path2D(path), INK) : stroke(ctx, new Path2D(path), INK, 0.09))),
  ]),
) as Record<BadgeName, Drawing>;

export const PORTALS = { ...CAPS, ...TRAITS };
