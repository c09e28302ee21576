import { vec } from '@throughline/sim';
import { fill, roundRect } from '../render/art/canvas.ts';
import { COLOUR, css } from '../render/art/palette.ts';
import type { Presentation } from './shared/presentation.ts';

export const plank: Presentation<'plank'> = {
  drawBody(batch, { aspect }) {
    const end = aspect / 2;
    batch.line(vec(-end, 0), vec(end, 0), 1, { tint: COLOUR.ink });
    batch.line(vec(0.2 - end, 0), vec(end - 0.2, 0), 0.62, { tint: COLOUR.steel });
    batch.line(vec(0.9 - end, 0), vec(end - 0.9, 0), 0.62, { tint: COLOUR.cube });
  },
  paintIcon(ctx) {
    ctx.rotate(0.6);
    fill(ctx, roundRect(0, 0, 1.05, 0.18, 0.03), css(COLOUR.slate));
    fill(ctx, roundRect(0, 0, 0.75, 0.12), css(COLOUR.cube));
  },
};
