import { addTimes, length, sub } from '@throughline/sim';
import type { SpaceNode } from '@throughline/spaces';
import { angleOf, type SpriteBatch } from '../art/sprite-batch.ts';

const MIST = 0x2f57b8;

/** Metres. While a loop opens, its horizon comes in from infinitely far. */
const LONGEST = 30;

/** Shares of the way to a loop's horizon: where the mist is thickest, and how long and wide it is. */
const SHAPE = { middle: 0.78, length: 1.15, width: 1.4 };

/** Lights the far end of each loop, where its copies grow too thin to tell apart. */
export function drawMist(batch: SpriteBatch, { children }: SpaceNode): void {
  for (const { via, perspective } of children) {
    const squeeze = length(perspective.divisor);
    if (via === null || squeeze === 0) continue;
    const horizon = Math.min(1 / squeeze - length(sub(perspective.eye, via.at)), LONGEST);
    const at = addTimes(via.at, via.normal, -SHAPE.middle * horizon);
    batch.draw('glow', {
      at,
      angle: angleOf(via.normal),
      width: SHAPE.length * horizon,
      height: SHAPE.width * horizon,
      tint: MIST,
      alpha: 0.45,
    });
  }
}
