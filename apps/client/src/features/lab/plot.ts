import type { Vec } from '@throughline/sim';

/** Points on a drawn curve: enough that it looks smooth at any size that the page has. */
const CURVE_POINTS = 120;

/** From 0 to `end`, evenly. */
export const instantsTo = (end: number): number[] =>
  Array.from({ length: CURVE_POINTS + 1 }, (_, index) => (end * index) / CURVE_POINTS);

/** Enough of a long list to draw it, with both ends. */
export function thinned<Item>(items: readonly Item[]): Item[] {
  const stride = Math.ceil(items.length / CURVE_POINTS);
  return items.filter((_, index) => index % stride === 0 || index === items.length - 1);
}

/** As an SVG polyline takes them. */
export const pointsOf = (points: readonly Vec[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');
