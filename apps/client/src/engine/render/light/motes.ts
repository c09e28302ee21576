// Dust in a sunbeam. It drifts in the light's own frame, so it follows the beam through portals and stays out of shadows.

import { cross, invert, mapPoint, sub, type Vec, vec } from '@throughline/sim';
import type { Patch } from '@throughline/spaces';
import type { SpriteBatch } from '../art/sprite-batch.ts';
import type { Opening } from './sources.ts';

/** Motes for each metre of an opening's width. */
const DENSITY = 14;

/** Metres along a beam over which they are spread. */
const LENGTH = 22;

/** Metres a second, along the beam. */
const DRIFT = 0.16;

export function drawMotes(batch: SpriteBatch, opening: Opening, patches: readonly Patch[], seconds: number): void {
  const toLight = patches[0]?.passage.toLight;
  if (toLight === undefined) return;
  const [left, right] = [mapPoint(toLight, opening.from), mapPoint(toLight, opening.to)];
  const places = patches.map((patch) => ({ patch, toLevel: invert(patch.passage.toLight) }));
  for (let mote = 0; mote < DENSITY * (opening.to.x - opening.from.x); mote++) {
    const phase = mote * 2.4 + opening.from.x;
    const along = ((mote * 0.7549 + (seconds * DRIFT * (1 + 0.5 * Math.sin(phase))) / LENGTH) % 1) * LENGTH;
    const across = left.y + ((mote * 0.5698) % 1) * (right.y - left.y) + 0.2 * Math.sin(0.4 * seconds + phase);
    const alpha = (0.5 + 0.35 * Math.sin(1.1 * seconds + 3 * phase)) * Math.min(1, along, (LENGTH - along) / 8);
    for (const { patch, toLevel } of places) {
      const at = mapPoint(toLevel, vec(along / opening.reach, across));
      if (patch.passage.colour !== 0 && isInside(patch, at))
        batch.draw('dot', { at, size: 0.05 + 0.02 * (mote % 3), alpha });
    }
  }
}

function isInside({ starts, ends }: Patch, point: Vec): boolean {
  const isLeftOf = (from: Vec, to: Vec): boolean => cross(sub(to, from), sub(point, from)) > 0;
  return (
    isLeftOf(...starts) && isLeftOf(starts[1], ends[1]) && isLeftOf(ends[1], ends[0]) && isLeftOf(ends[0], starts[0])
  );
}
