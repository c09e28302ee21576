export interface Vec {
  readonly x: number;
  readonly y: number;
}

export interface Segment {
  readonly from: Vec;
  readonly to: Vec;
}

/** The points within `margin` metres of a segment. */
export interface Region extends Segment {
  readonly margin: number;
}

export const ZERO: Vec = { x: 0, y: 0 };

export const vec = (x: number, y: number): Vec => ({ x, y });
export const add = (a: Vec, b: Vec): Vec => ({ x: a.x + b.x, y: a.y + b.y });
export const sub = (a: Vec, b: Vec): Vec => ({ x: a.x - b.x, y: a.y - b.y });
export const times = (a: Vec, k: number): Vec => ({ x: a.x * k, y: a.y * k });
/** `a + b·k` */
export const addTimes = (a: Vec, b: Vec, k: number): Vec => ({ x: a.x + b.x * k, y: a.y + b.y * k });
export const dot = (a: Vec, b: Vec): number => a.x * b.x + a.y * b.y;
export const cross = (a: Vec, b: Vec): number => a.x * b.y - a.y * b.x;
export const length = (a: Vec): number => Math.sqrt(a.x * a.x + a.y * a.y);
export const distance = (a: Vec, b: Vec): number => length(sub(a, b));
/** A quarter turn counter-clockwise. */
export const leftOf = (a: Vec): Vec => ({ x: -a.y, y: a.x });
export const between = (a: Vec, b: Vec, share: number): Vec => addTimes(a, sub(b, a), share);

/** The direction of `a`, or zero if it has none. */
export function unit(a: Vec): Vec {
  const size = length(a);
  return size === 0 ? ZERO : times(a, 1 / size);
}

export function limitLength(a: Vec, limit: number): Vec {
  const size = length(a);
  return size > limit ? times(a, limit / size) : a;
}

/** `a` with its part along the unit vector `axis` set to `amount`. */
export function withPart(a: Vec, axis: Vec, amount: number): Vec {
  return addTimes(a, axis, amount - dot(a, axis));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** `value` moved toward `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return clamp(target, value - step, value + step);
}
