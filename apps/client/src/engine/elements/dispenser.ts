import { DISPENSE_TICKS, kindOf, toVec, vec } from '@throughline/sim';
import { cueAt } from '../audio/cue.ts';
import { fill, roundRect, stroke, withStops } from '../render/art/canvas.ts';
import { CASING, drawing, INK, outlined, white } from '../render/art/drawing.ts';
import { lineInFront } from './shared/obstacles.ts';
import { drawGauge, signalColour } from './shared/parts.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

const SPRITES = {
  /** The thing appears 0.35 m below the middle of this. */
  dispenser: drawing(1.8, 2, (ctx) => {
    const tube = roundRect(0, -0.25, 1.3, 1.3);
    fill(
      ctx,
      tube,
      withStops(ctx.createLinearGradient(0, 0.4, 0, -0.9), 'rgb(90 170 215 / 0.55)', 'rgb(120 205 240 / 0.12)'),
    );
    stroke(ctx, new Path2D('M-.45 .2V-.55'), white(0.7), 0.07);
    for (const x of [-0.68, 0.68]) outlined(ctx, roundRect(x, -0.25, 0.14, 1.3, 0.06), CASING);
    outlined(ctx, roundRect(0, 0.6, 1.66, 0.7, 0.16), CASING);
    fill(ctx, roundRect(0, 0.6, 1.42, 0.5, 0.1), INK);
  }),
};

/** Metres across the largest thing that fits a dispenser at the size at which it is drawn. */
const BORE = 1.1;

/** Metres from where the thing appears up to the display. */
const DISPLAY = 0.95;

const draw: Draw<'dispenser'> = (batch, { at, item: id }, { waited }, { level, drawThing }) => {
  const item = level.file.elements.find((element) => element.id === id);
  const body = item && kindOf(item).body?.(item, 0);
  if (!body) return;
  const { kind, size, aspect } = body.build;
  const thing = { kind, aspect, angle: 0, mirrored: body.mirrored };
  const [tube, progress] = [batch.moved(toVec(at), 0, Math.max(1, size / BORE)), waited / DISPENSE_TICKS];
  tube.draw(SPRITES.dispenser, { at: vec(0, 0.35) });
  drawThing(tube, { ...thing, position: vec(-0.42, DISPLAY), size: 0.44 / aspect });
  drawGauge(tube, vec(0.24, DISPLAY), 0.8, waited === 0 ? 1 : progress, signalColour(waited === 0));
  if (waited > 0) drawThing(batch.faded(0.7 * progress), { ...thing, position: toVec(at), size: size * progress });
};

export const dispenser: Presentation<'dispenser'> = {
  sprites: SPRITES,
  draw,
  // By its display, and clear of what it drops: a badge under its mouth would pass for a thing.
  wireAnchor: ({ at: [x, y] }) => vec(x, y + DISPLAY),
  wireObstacles: ({ at }) => lineInFront({ at, facing: 270 }),
  cueOfEvent: (_event, body) => cueAt('dispense', body?.position),
};
