import type { Direction } from './actions.ts';

type Rect = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** Pixels ahead that a pixel to the side counts for. The sum is capped, so that no row is ever skipped. */
const SIDEWAYS_COST = 0.5;

/** Among controls in line, the one best centred wins. This is too small to outweigh anything else. */
const OFF_CENTRE_COST = 0.001;

/**
 * The index of the rectangle that a step from `from` leads to, or -1. Left and right keep to the row. Up and down wrap
 * round at the ends.
 */
export function nearest(from: Rect, others: readonly Rect[], direction: Direction): number {
  const start = turned(from, direction);
  const isVertical = direction === 'up' || direction === 'down';
  const steps = others.map((other, index) => {
    const { back, front, low, high } = turned(other, direction);
    const aside = Math.max(0, low - start.high, start.low - high);
    const offCentre = Math.abs(low + high - start.low - start.high);
    return {
      index,
      isAhead: back >= (start.back + start.front) / 2 && (isVertical || aside === 0),
      isBehind: isVertical && front <= (start.back + start.front) / 2,
      cost: back + SIDEWAYS_COST * Math.min(aside, start.front - start.back) + OFF_CENTRE_COST * offCentre,
    };
  });
  steps.sort((a, b) => a.cost - b.cost);
  return (steps.find(({ isAhead }) => isAhead) ?? steps.find(({ isBehind }) => isBehind))?.index ?? -1;
}

/** A rectangle's edges along the way of travel, and across it. */
function turned(
  { left, right, top, bottom }: Rect,
  direction: Direction,
): Record<'back' | 'front' | 'low' | 'high', number> {
  if (direction === 'down') return { back: top, front: bottom, low: left, high: right };
  if (direction === 'up') return { back: -bottom, front: -top, low: left, high: right };
  if (direction === 'right') return { back: left, front: right, low: top, high: bottom };
  return { back: -right, front: -left, low: top, high: bottom };
}
