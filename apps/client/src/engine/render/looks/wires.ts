import { addTimes, sub, unit } from '@throughline/sim';
import { signalColour } from '../../elements/shared/parts.ts';
import { COLOUR } from '../art/palette.ts';
import { angleOf, type SpriteBatch } from '../art/sprite-batch.ts';
import type { Wire } from './wire-routes.ts';

/** m/s at which the pulses on a live wire run toward what it drives. */
const FLOW = 0.8;

/** Metres before a wire's end at which its arrowhead shows clear of what it drives. */
const ARROW_SETBACK = 0.95;

/** A wire is dotted while it waits, and joined up while it is live. One that resets a latch is a row of crosses. */
export function drawWires(
  batch: SpriteBatch,
  wires: readonly Wire[],
  signals: readonly boolean[],
  seconds: number,
): void {
  for (const { source, resets, runs } of wires) {
    const isOn = signals[source] === true;
    const tint = resets ? COLOUR.refused : signalColour(isOn);
    for (const { from, to } of runs) {
      const shift = isOn ? FLOW * seconds : 0;
      if (resets && isOn) batch.line(from, to, 0.08, { tint });
      if (resets) batch.repeat('wireReset', from, to, { shift, tint });
      else batch.repeat(isOn ? 'wireOn' : 'wireOff', from, to, { shift });
    }
    // A stud hides the notch at each corner.
    for (const { from } of isOn ? runs.slice(1) : []) batch.draw('capA', { at: from, size: 0.26, tint });
    const last = runs.at(-1);
    if (last === undefined) continue;
    const way = unit(sub(last.to, last.from));
    batch.draw('arrowhead', { at: addTimes(last.to, way, -ARROW_SETBACK), angle: angleOf(way), size: 0.55, tint });
  }
}
