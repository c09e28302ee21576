import type { Vec } from './vec.ts';

/** An affine map, laid out as on a canvas: x' = a·x + c·y + e, y' = b·x + d·y + f. */
export interface Transform {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

export const IDENTITY: Transform = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

export function mapVector(t: Transform, v: Vec): Vec {
  return { x: t.a * v.x + t.c * v.y, y: t.b * v.x + t.d * v.y };
}

export function mapPoint(t: Transform, p: Vec): Vec {
  return { x: t.a * p.x + t.c * p.y + t.e, y: t.b * p.x + t.d * p.y + t.f };
}

/** The map that applies `inner` first, then `outer`. */
export function compose(outer: Transform, inner: Transform): Transform {
  return {
    a: outer.a * inner.a + outer.c * inner.b,
    b: outer.b * inner.a + outer.d * inner.b,
    c: outer.a * inner.c + outer.c * inner.d,
    d: outer.b * inner.c + outer.d * inner.d,
    e: outer.a * inner.e + outer.c * inner.f + outer.e,
    f: outer.b * inner.e + outer.d * inner.f + outer.f,
  };
}

export function invert(t: Transform): Transform {
  const area = t.a * t.d - t.b * t.c;
  const a = t.d / area;
  const b = -t.b / area;
  const c = -t.c / area;
  const d = t.a / area;
  return { a, b, c, d, e: -(a * t.e + c * t.f), f: -(b * t.e + d * t.f) };
}
