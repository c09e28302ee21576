import { clamp, MAX_COORDINATE, type Vec } from '@throughline/sim';

/** Parts of a metre. Rounding to these removes the error of the sum, so a place that is moved and moved back is as it was. */
const PRECISION = 1e9;

const moved = (value: number, by: number): number =>
  by === 0 ? value : clamp(Math.round((value + by) * PRECISION) / PRECISION, -MAX_COORDINATE, MAX_COORDINATE) + 0;

/** Expects the value of a field that is a place. */
export function movedPlace(place: unknown, by: Vec): [number, number] {
  const [x, y] = place as [number, number];
  return [moved(x, by.x), moved(y, by.y)];
}
