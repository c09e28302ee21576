// How each kind of light sets out.

import { facingVector, type Transform, type Vec, vec, WHITE } from '@throughline/sim';
import type { Beam, Passage } from '@throughline/spaces';
import type { Opening } from './sources.ts';

export const [RIGHT, DOWN] = [vec(1, 0), vec(0, -1)];
const QUARTERS = [0, 2, 4, 6].map(facingVector);

/** To a frame whose origin is `at` and whose x runs along `aim`, in units of these many metres. */
export function frameAt(at: Vec, aim: Vec, along: number, across = along): Transform {
  const [a, c, b, d] = [aim.x / along, aim.y / along, -aim.y / across, aim.x / across];
  return { a, b, c, d, e: -a * at.x - c * at.y, f: -b * at.x - d * at.y };
}

export const setOut = (toLight: Transform): Passage => ({ toLight, colour: WHITE, hours: 0, depth: 0 });

export const beamsFrom = (from: Vec, reach: number): Beam[] =>
  QUARTERS.map((normal) => ({ from, normal, width: 0, slopes: [-1, 1], reach }));

export function sunbeam({ from, to, reach }: Opening, direction: Vec, turn = 0): Beam {
  const slope = direction.x / direction.y + turn;
  return { from: to, normal: DOWN, width: to.x - from.x, slopes: [slope, slope], reach };
}
