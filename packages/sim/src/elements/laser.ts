import * as z from 'zod';
import { ownersOf, type Part, partsNear } from '../bodies/parts.ts';
import { id, mountFields, power } from '../level/fields.ts';
import { hitShape } from '../level/ray.ts';
import { isSeeThrough } from '../level/tiles.ts';
import { direction } from '../maths/exact.ts';
import { contains } from '../maths/polygon.ts';
import { addTimes, times } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import type { World } from '../model/world.ts';
import {
  type BeamSegment,
  type Heading,
  MAX_SEGMENTS,
  type TracedSegment,
  throughPortal,
  traceSegment,
} from './beam.ts';
import { defineKind } from './kind.ts';
import { lose } from './loss.ts';
import { EMITTER_WIDTH, outOfWall, ownMount } from './mounted.ts';
import { type StatusOf, segment } from './status.ts';

const schema = z.strictObject({
  type: z.literal('laser'),
  id,
  ...mountFields,
  burns: z.boolean().default(false).describe('Whether it sends a robot that it touches back to its checkpoint'),
  inputs: power,
});

const statusSchema = z.strictObject({
  legs: z.array(segment).max(MAX_SEGMENTS),
  /** What the last segment ends on. It is on nothing if the laser is off, or its beam goes round for ever. */
  endsOn: z.enum(['wall', 'body', 'nothing']),
});

export type Beam = StatusOf<typeof statusSchema>;

interface PartHit {
  readonly part: Part;
  /** Metres along the segment. */
  readonly distance: number;
}

/** Metres along a segment at which it is clear of the portal's plane that it may start on, whatever the rounding. */
const JUST_INSIDE = 1e-6;

const OFF: Beam = { legs: [], endsOn: 'nothing' };

/** A beam that passes glass, grating and portals, is turned by mirror cubes, and is stopped by any other body. */
export const laser = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A beam for a receiver. It passes glass and portals.',
  example: { at: [1, 2], facing: 0 },
  start: OFF,
  isEmitter: true,
  mounts: (spec) => ownMount({ ...spec, width: EMITTER_WIDTH }),
  update(spec, _status, { world, isRunning }): Beam {
    if (!isRunning) return OFF;
    const legs: BeamSegment[] = [];
    const mirrors: Body[] = [];
    const burnt: Part[] = [];
    let endsOn: Beam['endsOn'] = 'nothing';
    for (let heading: Heading | null = outOfWall(spec); heading && legs.length < MAX_SEGMENTS; ) {
      const open: TracedSegment = traceSegment(world, heading, (tile) => !isSeeThrough(tile));
      const source = mirrors.at(-1);
      const hit = firstHit(world, open, world.state.bodies, source);
      const length = hit?.distance ?? open.length;
      legs.push({ from: open.from, to: addTimes(open.from, open.direction, length) });
      if (spec.burns) {
        // A small or fast robot can be on one side of the beam at one tick, and on the other at the next.
        const earlier = world.trail.map((bodies) => firstHit(world, { ...open, length }, bodies, source));
        for (const one of [hit, ...earlier]) if (one?.part.body.build.kind === 'robot') burnt.push(one.part);
      }
      const body = hit?.part.body;
      const turns = body?.build.kind === 'mirror' && !mirrors.includes(body);
      if (turns) mirrors.push(body);
      heading = turns ? outOfMirror(body) : body ? null : throughPortal(open);
      if (heading === null) endsOn = body ? 'body' : 'wall';
    }
    for (const robot of ownersOf(world, burnt)) lose(world, robot, 'laser');
    return { legs, endsOn };
  },
});

/** From its centre, on whichever side of a portal that is. */
function outOfMirror({ position, angle, mirrored }: Body): Heading {
  return { from: position, direction: times(direction(angle), mirrored ? -1 : 1) };
}

/** The first of `bodies` on a segment. A segment may start inside one, which stops it unless that is the mirror that it is leaving. */
function firstHit(
  world: World,
  traced: TracedSegment,
  bodies: readonly Body[],
  source: Body | undefined,
): PartHit | null {
  const ray = { from: traced.from, direction: traced.direction, reach: traced.length };
  const start = addTimes(traced.from, traced.direction, JUST_INSIDE);
  let first: PartHit | null = null;
  for (const part of partsNear(world, { from: traced.from, to: traced.to, margin: 0 }, bodies)) {
    const startsInside = contains(part.corners, start);
    if (startsInside && part.body.id === source?.id) continue;
    const distance = startsInside ? 0 : (hitShape(ray, part.corners)?.distance ?? Infinity);
    if (distance < (first?.distance ?? Infinity)) first = { part, distance };
  }
  return first;
}
