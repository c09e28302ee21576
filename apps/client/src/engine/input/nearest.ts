import type { Direction } from '../settings/actions.ts';

type Rect = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** Among controls that are equally near, the one best centred wins. This is too small to outweigh anything else. */
const OFF_CENTRE_COST = 0.001;

/**
 * The index of the rectangle that a step from `from` leads to, or -1. Left and right keep to the row. Up and down keep
 * to the column while it lasts, and at the ends wrap round if they may.
 */
export function nearest(from: Rect, others: readonly Rect[], direction: Direction, mayWrap = true): number {
  const start = turned(from, direction);
  const isVertical = direction === 'up' || direction === 'down';
  const middle = (start.back + start.front) / 2;
  const steps = others.map((other, index) => {
    const { back, front, low, high } = turned(other, direction);
    const cost = back + OFF_CENTRE_COST * Math.abs(low + high - start.low - start.high);
    return {
      index,
      cost,
      isAhead: back >= middle,
      isBehind: front <= middle,
      isInLine: low < start.high && high > start.low,
    };
  });
  steps.sort((a, b) => a.cost - b.cost);
  const inLine = steps.find(({ isAhead, isInLine }) => isAhead && isInLine);
  if (inLine || !isVertical) return inLine?.index ?? -1;
  return (steps.find(({ isAhead }) => isAhead) ?? steps.find(({ isBehind }) => mayWrap && isBehind))?.index ?? -1;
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
