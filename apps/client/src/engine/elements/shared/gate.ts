// What the logic gates share. Only the editor draws them: players see pips on what a gate drives. They are silent, since
// the switch before a gate and the machine after it are both heard.

import { toVec, vec } from '@throughline/sim';
import { drawText, stroke } from '../../render/art/canvas.ts';
import { type Drawing, drawing, WHITE } from '../../render/art/drawing.ts';
import { COLOUR } from '../../render/art/palette.ts';
import type { SpriteBatch } from '../../render/art/sprite-batch.ts';
import { drawLamp } from './parts.ts';
import type { DrawContext } from './presentation.ts';

/** A logic gate's symbol, over its name. */
export const gateSymbol = (name: string, path: string): Drawing =>
  drawing(1.4, 1.2, (ctx) => {
    stroke(ctx, new Path2D(path), WHITE, 0.075);
    drawText(ctx, name, vec(0, -0.3), 0.36, WHITE, 700);
  });

/** Metres between the lamps that show a gate's inputs, unless there are too many to fit its width. */
const LAMP_PITCH = 0.38;

/** A gate is dark with a bright symbol while it is off, and the other way round while it is on. */
export function drawGate(
  batch: SpriteBatch,
  symbol: Drawing,
  at: readonly [number, number],
  on: boolean,
  context: DrawContext,
): void {
  const chip = batch.moved(toVec(at));
  if (on) chip.draw('glow', { size: 2.8, tint: COLOUR.on, alpha: 0.6 });
  chip.draw('chip', { tint: on ? COLOUR.on : COLOUR.steel });
  chip.draw(symbol, { tint: on ? COLOUR.ink : COLOUR.off });
  const sources = context.level.wires[context.index] ?? [];
  const pitch = Math.min(LAMP_PITCH, 1.5 / sources.length);
  for (const [place, source] of sources.entries()) {
    drawLamp(chip, vec((place - (sources.length - 1) / 2) * pitch, 0.68), context.signals[source] === true, pitch);
  }
}
