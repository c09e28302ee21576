import * as z from 'zod';
import { ownersOf, type Part, partsNear } from '../bodies/parts.ts';
import { id, mountFields, power } from '../level/fields.ts';
import { hitShape } from '../level/ray.ts';
import { isSeeThrough } from '../level/tiles.ts';
import { type ColourAndHour, colourAndHourBeyond, distanceToVeil } from '../level/veil.ts';
import { direction } from '../maths/exact.ts';
import { contains } from '../maths/polygon.ts';
import { addTimes, times } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import type { World } from '../model/world.ts';
import { CHANNELS, channelList, colourOf, colourSchema, WHITE } from '../pair-rules/colour.ts';
import { type OpenPortal, partnerId } from '../portals/portal.ts';
import { type Heading, MAX_SEGMENTS, type TracedSegment, throughPortal, traceSegment } from './beam.ts';
import { defineKind } from './kind.ts';
import { lose } from './loss.ts';
import { EMITTER_WIDTH, outOfWall, ownMount } from './mounted.ts';
import { type StatusOf, segment } from './status.ts';

const schema = z.strictObject({
  type: z.literal('laser'),
  id,
  ...mountFields,
  burns: z.boolean().default(false).describe('Whether it sends a robot that it touches back to its checkpoint'),
  colour: channelList
    .min(1)
    .default([...CHANNELS])
    .describe('The colours of its beam'),
  inputs: power,
});

const statusSchema = z.strictObject({
  legs: z.array(segment.extend({ colour: colourSchema.default(WHITE) })).max(MAX_SEGMENTS),
  /** What the last segment ends on. It is on nothing if the laser is off, or its beam dies or goes round for ever. */
  endsOn: z.enum(['wall', 'body', 'veil', 'nothing']),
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

/**
 * A beam that passes glass, grating and portals, is turned by mirror cubes, and is stopped by any other body. Pairs change
 * its colour and hour as they do a body's, and it dies when it has no colour left.
 */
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
    const legs: Beam['legs'][number][] = [];
    const mirrors: Body[] = [];
    const burnt: Part[] = [];
    let endsOn: Beam['endsOn'] = 'nothing';
    let light: ColourAndHour = { colour: colourOf(spec.colour), hourShift: 0 };
    for (let heading: Heading | null = outOfWall(spec); heading && light.colour !== 0 && legs.length < MAX_SEGMENTS; ) {
      const unveiled: TracedSegment = traceSegment(world, heading, (tile) => !isSeeThrough(tile));
      const open = upToVeil(world, unveiled, light);
      const source = mirrors.at(-1);
      const hit = firstHit(world, open, world.state.bodies, source);
      const length = hit?.distance ?? open.length;
      legs.push({ from: open.from, to: addTimes(open.from, open.direction, length), colour: light.colour });
      if (spec.burns) {
        // A small or fast robot can be on one side of the beam at one tick, and on the other at the next.
        const earlier = world.trail.map((bodies) => firstHit(world, { ...open, length }, bodies, source));
        for (const one of [hit, ...earlier]) if (one?.part.body.build.kind === 'robot') burnt.push(one.part);
      }
      const body = hit?.part.body;
      const turns = body?.build.kind === 'mirror' && !mirrors.includes(body);
      if (turns) mirrors.push(body);
      heading = turns ? outOfMirror(body) : body ? null : throughPortal(open);
      if (heading === null) endsOn = body ? 'body' : open === unveiled ? 'wall' : 'veil';
      const crossed = hit ? wayToCentre(world, hit.part) : open.portal;
      if (crossed) light = colourAndHourBeyond(light, crossed.link);
    }
    for (const robot of ownersOf(world, burnt)) lose(world, robot, 'laser');
    return { legs, endsOn };
  },
});

/** The segment itself, unless a veil stops it short. */
function upToVeil({ level }: World, traced: TracedSegment, light: ColourAndHour): TracedSegment {
  const { from, direction } = traced;
  const length = Math.max(0, distanceToVeil(level, light, { from, direction, reach: traced.length - JUST_INSIDE }));
  return length === Infinity
    ? traced
    : { from, direction, to: addTimes(from, direction, length), length, portal: null };
}

/** The portal that a beam goes through inside a mirror, if it strikes a part that sticks out of one. */
function wayToCentre({ open }: World, { via }: Part): OpenPortal | undefined {
  return via ? open.find((portal) => portal.id === partnerId(via.id)) : undefined;
}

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
