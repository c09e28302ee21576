import { addTimes, between, distance, sub, unit } from '@throughline/sim';
import { COLOUR } from '../../art/palette.ts';
import { angleOf, type SpriteBatch } from '../../art/sprite-batch.ts';
import type { Wire } from './wire-routes.ts';

/** m/s at which the pulses on a live wire run toward what it drives. */
const FLOW = 1.6;

/** Metres before a wire's end at which its arrowhead shows clear of what it drives. */
const ARROW_SETBACK = 0.95;

const tintOf = ({ opposes }: Wire): number => (opposes ? COLOUR.refused : COLOUR.on);

/** A wire is dotted while it waits, or a row of crosses if it opposes. */
export function drawIdleWire(batch: SpriteBatch, { runs, opposes }: Wire): void {
  for (const { from, to } of runs) batch.repeat(opposes ? 'wireOpposed' : 'wireOff', from, to);
}

/** Draws a solid, beaded line over the share `lit` of a wire, with a spark at its front. */
export function drawLiveWire(batch: SpriteBatch, wire: Wire, lit: number, seconds: number): void {
  const tint = tintOf(wire);
  let left = lit * wire.runs.reduce((sum, { from, to }) => sum + distance(from, to), 0);
  for (const { from, to } of wire.runs) {
    const reach = distance(from, to);
    const front = between(from, to, Math.min(1, left / reach));
    batch.repeat('wireOn', from, front, { shift: FLOW * seconds, tint });
    // A stud hides the notch at each corner.
    batch.draw('dot', { at: from, size: 0.17, tint });
    left -= reach;
    if (left >= 0 || lit === 1) continue;
    batch.draw('glow', { at: front, size: 1.6, tint });
    batch.draw('dot', { at: front, size: 0.26 });
    return;
  }
}

/** For the editor, where a wire may run from one gate to another and its direction is not plain. */
export function drawArrowhead(batch: SpriteBatch, wire: Wire, isOn: boolean): void {
  const last = wire.runs.at(-1);
  if (last === undefined) return;
  const way = unit(sub(last.to, last.from));
  const at = addTimes(last.to, way, -Math.min(ARROW_SETBACK, distance(last.from, last.to)));
  batch.draw('arrowhead', {
    at,
    angle: angleOf(way),
    size: 0.55,
    tint: isOn || wire.opposes ? tintOf(wire) : COLOUR.off,
  });
}
