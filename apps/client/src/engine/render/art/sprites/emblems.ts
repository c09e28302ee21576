import { CHANNELS, type Channel, type VeilKind } from '@throughline/sim';
import { type Canvas2D, disc, fill, stroke } from '../canvas.ts';
import { type Drawing, drawing, INK, WHITE } from '../drawing.ts';
import { EMBLEMS } from '../emblems.ts';
import { css } from '../palette.ts';

function paintEmblem(ctx: Canvas2D, kind: VeilKind, size: number): void {
  ctx.save();
  ctx.scale(size, size);
  const path = new Path2D(EMBLEMS[kind].path);
  stroke(ctx, path, INK, 0.18);
  fill(ctx, path, css(EMBLEMS[kind].tint));
  ctx.restore();
}

/** What a portal takes is struck out. What it gives back has a plus at its shoulder. */
const filterBadge = (channel: Channel, isGiven: boolean): Drawing =>
  drawing(1, 1, (ctx) => {
    fill(ctx, disc(0, 0, 0.45), INK);
    stroke(ctx, disc(0, 0, 0.45), WHITE, 0.05);
    paintEmblem(ctx, channel, 0.68);
    const mark = new Path2D(isGiven ? 'M.13 .27H.41M.27 .13V.41' : 'M-.29 .29L.29 -.29');
    if (isGiven) stroke(ctx, mark, INK, 0.18);
    stroke(ctx, mark, WHITE, 0.08);
  });

const KINDS = Object.keys(EMBLEMS) as VeilKind[];

export const EMBLEM_DRAWINGS = Object.fromEntries([
  ...KINDS.map((kind) => [kind, drawing(0.8, 0.8, (ctx) => paintEmblem(ctx, kind, 0.66))]),
  ...CHANNELS.map((channel) => [`takes-${channel}`, filterBadge(channel, false)]),
  ...CHANNELS.map((channel) => [`gives-${channel}`, filterBadge(channel, true)]),
]) as Record<VeilKind | `${'takes' | 'gives'}-${Channel}`, Drawing>;
