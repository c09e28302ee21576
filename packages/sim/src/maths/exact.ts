// JavaScript engines round Math.sin, Math.pow and the like differently, which would desync a server from its clients
// within a second. These use only + - * / and sqrt, which IEEE 754 fixes to the last bit, and are accurate to about
// 1e-15.

import type { Vec } from './vec.ts';

/** π/2 in two parts. The first has few enough bits that a whole multiple of it is exact. */
const QUARTER_TURN_HIGH = 1.5707963267341256;
const QUARTER_TURN_LOW = 6.077100506506192e-11;

/** Taylor's series, for |x| ≤ π/4. */
function sineNearZero(x: number): number {
  const s = x * x;
  const tail = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800 - s / 1307674368000));
  return x + x * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * tail)));
}

function cosineNearZero(x: number): number {
  const s = x * x;
  const tail = -1 / 3628800 + s * (1 / 479001600 + s * (-1 / 87178291200 + s / 20922789888000));
  return 1 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * (1 / 40320 + s * tail))));
}

function sineShifted(angle: number, quarterTurns: number): number {
  const quarters = Math.round(angle * (2 / Math.PI));
  const rest = angle - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_LOW;
  const quadrant = (quarters + quarterTurns) & 3;
  const value = quadrant & 1 ? cosineNearZero(rest) : sineNearZero(rest);
  return quadrant & 2 ? -value : value;
}

// Walls and robots never turn, so most angles that planck asks about are zero.
export function sin(angle: number): number {
  return angle === 0 ? 0 : sineShifted(angle, 0);
}

export function cos(angle: number): number {
  return angle === 0 ? 1 : sineShifted(angle, 1);
}

/** Taylor's series, for |x| ≤ 0.2. */
function arctanNearZero(x: number): number {
  let sum = 0;
  for (let odd = 23; odd > 0; odd -= 2) sum = 1 / odd - x * x * sum;
  return x * sum;
}

/** For 0 ≤ slope ≤ 1. Halving the angle twice brings it within the series' reach. */
function arctan(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  return 4 * arctanNearZero(quarter);
}

/** Unlike Math.atan2, this ignores the sign of a zero, which a saved state does not keep. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;
  const acute = up > across ? Math.PI / 2 - arctan(across / up) : arctan(up / across);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/** `base` raised to `exponent`, both from 0 to 1: the share that is left after part of a second. */
export function power(base: number, exponent: number): number {
  if (base === 1 || exponent === 0) return 1;
  let result = 1;
  let root = base;
  let bits = exponent;
  // Each binary digit of the exponent selects one repeated square root of the base.
  while (bits > 0 && root > 0 && root < 1 - Number.EPSILON) {
    if (bits >= 1) {
      result = result * root;
      bits = bits - 1;
    }
    root = Math.sqrt(root);
    bits = bits * 2;
  }
  return root === 0 ? 0 : result;
}

export function direction(angle: number): Vec {
  return { x: cos(angle), y: sin(angle) };
}

/** The same angle, from -π to π. */
export function wrapAngle(angle: number): number {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}

export const toRadians = (degrees: number): number => (degrees / 180) * Math.PI;
export const toDegrees = (radians: number): number => (radians / Math.PI) * 180;
