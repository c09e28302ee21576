import { clamp, length, times, unit, type Vec } from '@throughline/sim';
import type { Direction } from '../settings/actions.ts';

/** Shares of a stick's travel. A worn stick rests below the first, and every stick reaches the second. */
const [DEAD_ZONE, FULL_PUSH] = [0.2, 0.85];

/** A stick's tilt as a push, which grows smoothly from 0 at the edge of the dead zone to 1. */
export function pushOf(tilt: Vec): Vec {
  return times(unit(tilt), clamp((length(tilt) - DEAD_ZONE) / (FULL_PUSH - DEAD_ZONE), 0, 1));
}

/** A share of a stick's travel. Below it the stick is springing back, and its direction means nothing. */
const FIRM = 0.55;

export const isFirm = (tilt: Vec): boolean => length(tilt) >= FIRM;

export function nearestDirection({ x, y }: Vec): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'up' : 'down';
}
