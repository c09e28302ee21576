import * as z from 'zod';
import { partsNear, wakeIn } from '../bodies/parts.ts';
import { at, degrees, id, inputs, toVec } from '../level/fields.ts';
import { wallsAround } from '../level/wall.ts';
import { facingFromDegrees, facingVector } from '../maths/facing.ts';
import { clipped, type Polygon, rangeAlong } from '../maths/polygon.ts';
import { addTimes, approach, leftOf, type Region, times, type Vec } from '../maths/vec.ts';
import { TICK_SECONDS } from '../time.ts';
import { defineKind } from './kind.ts';
import { amount, type StatusOf } from './status.ts';

/** How thick a door is, in metres. */
export const DOOR_THICKNESS = 0.6;

/** Seconds from open to shut: too short to run from a plate to the door, so a held door needs a partner. */
const TRAVEL_SECONDS = 0.25;

/** Metres kept between a closing door and what blocks it, and by which a body must enter the doorway to block it. */
const CLEARANCE = 0.04;

const schema = z.strictObject({
  type: z.literal('door'),
  id,
  at,
  length: z.number().min(1).max(32).default(3).describe('In metres, when shut'),
  slides: degrees.multipleOf(90).default(90).describe('The way it moves to open, in degrees'),
  inputs,
});

const statusSchema = z.strictObject({
  /** From 0 when open to 1 when shut. */
  shut: amount.max(1),
});

type Status = StatusOf<typeof statusSchema>;
type Door = z.output<typeof schema>;

/** The line along which a door shuts: from its housing, in the direction `along`. */
export function doorTrack(spec: Door): { housing: Vec; along: Vec } {
  const opening = facingVector(facingFromDegrees(spec.slides));
  return { housing: addTimes(toVec(spec.at), opening, spec.length / 2), along: times(opening, -1) };
}

/** How far a door can shut before it meets a shape, as a share of its length. */
function roomToShut(spec: Door, shape: Polygon): number {
  const { housing, along } = doorTrack(spec);
  const within = (halfWidth: number): Polygon =>
    [leftOf(along), times(leftOf(along), -1)].reduce(
      (rest, inward) => clipped(rest, addTimes(housing, inward, -halfWidth), inward),
      shape,
    );
  if (within(DOOR_THICKNESS / 2 - CLEARANCE).length === 0) return Infinity;
  // The gap is kept at its edges too, or it would squeeze a round or tilted body out sideways.
  const { low, high } = rangeAlong(within(DOOR_THICKNESS / 2 + CLEARANCE), housing, along);
  return low + high > 0 ? (low - CLEARANCE) / spec.length : Infinity;
}

/** All that a door sweeps, and what may lie against it. */
function doorwayOf(spec: Door): Region {
  const { housing, along } = doorTrack(spec);
  return { from: housing, to: addTimes(housing, along, spec.length), margin: DOOR_THICKNESS };
}

/** Open while any of its inputs is on. It stops against a body in its way, so nothing is ever crushed into a wall. */
export const door = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'It is open while a switch that is wired to it is on.',
  example: { at: [7, 2.5], inputs: ['switch'] },
  start: { shut: 1 },
  update(spec, status, { world, powered }): Status {
    let shut = approach(status.shut, powered ? 0 : 1, TICK_SECONDS / TRAVEL_SECONDS);
    if (shut > status.shut) {
      for (const { corners } of partsNear(world, doorwayOf(spec))) {
        shut = Math.max(status.shut, Math.min(shut, roomToShut(spec, corners)));
      }
    }
    if (shut === status.shut) return status;
    wakeIn(world, doorwayOf(spec));
    return { shut };
  },
  between: (before, after, share) => ({ shut: before.shut + share * (after.shut - before.shut) }),
  barriers(spec, { shut }, index) {
    if (shut * spec.length < CLEARANCE) return [];
    const { housing, along } = doorTrack(spec);
    const tip = addTimes(housing, along, shut * spec.length);
    const left = leftOf(along);
    const half = DOOR_THICKNESS / 2;
    const beside = (point: Vec, side: number): Vec => addTimes(point, left, side * half);
    return wallsAround([beside(housing, -1), beside(tip, -1), beside(tip, 1), beside(housing, 1)], index);
  },
});
