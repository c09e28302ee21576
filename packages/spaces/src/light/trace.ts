// Follows a light's beams through portals.

import {
  addHours,
  addTimes,
  type Box,
  type Colour,
  compose,
  filtered,
  invert,
  leftOf,
  length,
  type OpenPortal,
  type Transform,
  type Vec,
} from '@throughline/sim';
import type { Polygon } from '../polygon.ts';
import { type Beam, beamBeyond, boxOfBeam, type Occluder, type Slice, slicesOf } from './beam.ts';

/** What the portals on its way have done to a light. */
export interface Passage {
  /** From the level to the light's own frame, in which it fades. */
  readonly toLight: Transform;
  readonly colour: Colour;
  /** Added by the pairs that it has gone through. */
  readonly hours: number;
  /** How many portals those were. */
  readonly depth: number;
}

/** A piece of the level that one light reaches by one way. */
export interface Patch extends Slice {
  readonly passage: Passage;
  /** It runs a little way into the wall on which it ends. */
  readonly outline: Polygon;
}

/** Beams that one light may become. A room that is all portals would otherwise multiply them without end. */
const MAX_BEAMS = 32;

/** Metres by which a portal stands out from its wall, so that light meets it first. */
const PROUD = 0.002;

export function occluderOfPortal(portal: OpenPortal): Occluder {
  const [at, along] = [addTimes(portal.at, portal.normal, PROUD), leftOf(portal.normal)];
  return { from: addTimes(at, along, -portal.halfWidth), to: addTimes(at, along, portal.halfWidth), soak: 0, portal };
}

/** The patches that some beams light, through at most `maxDepth` portals, nearest first. */
export function traceLight(
  beams: readonly Beam[],
  start: Passage,
  maxDepth: number,
  occludersIn: (box: Box) => readonly Occluder[],
): Patch[] {
  const patches: Patch[] = [];
  const queue = beams.map((beam) => ({ beam, passage: start }));
  for (const { beam, passage } of queue) {
    for (const slice of slicesOf(beam, occludersIn(boxOfBeam(beam)))) {
      const { occluder, starts, ends, rays } = slice;
      const soaked = (side: 0 | 1): Vec => addTimes(ends[side], rays[side], (occluder?.soak ?? 0) / length(rays[side]));
      patches.push({ occluder, starts, ends, rays, passage, outline: [starts[0], starts[1], soaked(1), soaked(0)] });
      const portal = occluder?.portal;
      if (portal && passage.depth < maxDepth && queue.length < MAX_BEAMS)
        queue.push({ beam: beamBeyond(beam, slice, portal), passage: passageThrough(passage, portal) });
    }
  }
  return patches;
}

function passageThrough({ toLight, colour, hours, depth }: Passage, { link }: OpenPortal): Passage {
  return {
    toLight: compose(toLight, invert(link.transform)),
    colour: filtered(colour, link.filter),
    hours: addHours(hours, link.hours),
    depth: depth + 1,
  };
}
