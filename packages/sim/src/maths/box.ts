import type { Vec } from './vec.ts';

/** An upright rectangle. */
export interface Box {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

/** The box that holds both points, with `margin` to spare on every side. */
export function boxAround(a: Vec, b: Vec, margin: number): Box {
  return {
    left: Math.min(a.x, b.x) - margin,
    bottom: Math.min(a.y, b.y) - margin,
    right: Math.max(a.x, b.x) + margin,
    top: Math.max(a.y, b.y) + margin,
  };
}

/** The smallest box that holds some points. */
export function boundsOf(points: readonly Vec[]): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return { left: Math.min(...xs), bottom: Math.min(...ys), right: Math.max(...xs), top: Math.max(...ys) };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top;
}

export function encloses(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left && inner.right <= outer.right && outer.bottom <= inner.bottom && inner.top <= outer.top
  );
}
