import * as z from 'zod';
import { ROUNDING } from '../bodies/straddle.ts';
import { id, mountFields, power } from '../level/fields.ts';
import { isAirtight } from '../level/tiles.ts';
import { addTimes, between, cross, distance, dot, leftOf, sub, times, unit, type Vec, ZERO } from '../maths/vec.ts';
import { type Body, massOf, wake } from '../model/body.ts';
import { holderOf, robotAt } from '../model/state.ts';
import { mapDirection } from '../portals/portal.ts';
import { TICK_SECONDS } from '../time.ts';
import { type Heading, MAX_SEGMENTS, sidewaysVelocityOf, type TracedSegment, traceSegments } from './beam.ts';
import { defineKind } from './kind.ts';
import { outOfWall, ownMount } from './mounted.ts';
import { amount, measure, movingSegment, type StatusOf } from './status.ts';

const schema = z.strictObject({
  type: z.literal('wind'),
  id,
  ...mountFields,
  width: z.number().min(1).max(16).default(2).describe('In metres'),
  speed: z.number().min(0.5).max(30).default(5).describe('In m/s'),
  lifts: z.number().min(0).max(1e7).optional().describe('The most kilograms that it carries. Without this, any weight'),
  inputs: power,
});

/** How fast a body takes on the wind's speed, per second. One that falls in at 20 m/s is caught within 1.4 m. */
const CATCH_RATE = 12;

/** How fast a body is drawn to the middle, per second. */
const CENTRING_RATE = 3;

/** m/s at which a robot that steers across the wind leaves it, on top of its usual steering in the air. */
const LEAVING_SPEED = 3;

/** Metres before a portal from which a body is lined up with it, so as not to catch on its rim. */
const APPROACH = 4;

const windSegmentSchema = movingSegment.extend({
  halfWidth: amount.max(16),
  /** Metres from the segment's centre line, leftward, to the centre of the portal that it ends in. */
  mouth: measure,
});

type WindSegment = StatusOf<typeof windSegmentSchema>;

const statusSchema = z.strictObject({ legs: z.array(windSegmentSchema).max(MAX_SEGMENTS) });

type Status = StatusOf<typeof statusSchema>;

/** Wind leaves a portal from its middle, wherever it went in. */
function fromMiddle({ direction, portal }: TracedSegment): Heading | null {
  return portal && { from: portal.link.exit.at, direction: mapDirection(portal.link, direction) };
}

/** A tunnel of air that holds bodies up and carries them along, through portals too. */
export const wind = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A tunnel of air that carries bodies, through portals too.',
  example: { at: [1, 2], facing: 0 },
  start: { legs: [] },
  isEmitter: true,
  mounts: ownMount,
  update(spec, _status, { world, isRunning }): Status {
    const reached = isRunning ? traceSegments(world, outOfWall(spec), isAirtight, fromMiddle) : [];
    const legs = reached.map(({ from, to, direction, portal }, index) => ({
      from,
      to,
      halfWidth: reached[index - 1]?.portal?.link.exit.halfWidth ?? spec.width / 2,
      ...sidewaysVelocityOf({ from, direction }, reached[index - 1]?.portal?.link.motion?.exit ?? ZERO),
      mouth: portal ? cross(direction, sub(portal.at, to)) : 0,
    }));
    return { legs };
  },
  act({ speed, lifts = Infinity }, { legs }, world): void {
    for (const body of legs.length > 0 ? world.state.bodies : []) {
      // Where two segments cross, the later one wins: otherwise a body would go round to the crossing for ever.
      const current = legs.findLast((leg) => isIn(leg, body));
      if (!current || massOf(body) > lifts || holderOf(world.state, body)) continue;
      const robot = robotAt(world.state, body.id);
      const wanted = velocityIn(current, speed, body, robot?.carried ?? robot?.held);
      body.velocity = between(body.velocity, times(wanted, body.pace), shareInTick(CATCH_RATE, body));
      body.spin *= 1 - shareInTick(CENTRING_RATE, body);
      wake(body);
      world.aloft.push(body);
      if (robot) Object.assign(robot, { footing: null, flight: 'flung' });
    }
  },
});

/** The share of a difference that a rate takes away in a tick. In this form, a body lags by the same distance at any pace. */
function shareInTick(rate: number, { pace }: Body): number {
  const share = rate * TICK_SECONDS;
  return (share * pace) / (1 + share * (pace - 1));
}

/** A body is in the wind that its centre is in. One that floats between two portals has its centre on a segment's very end. */
function isIn({ from, to, halfWidth }: WindSegment, { position }: Body): boolean {
  const along = unit(sub(to, from));
  const offset = sub(position, from);
  const depth = dot(offset, along);
  return depth > -ROUNDING && depth < distance(from, to) + ROUNDING && Math.abs(cross(along, offset)) < halfWidth;
}

/** `held` is the direction that a robot's player holds. */
function velocityIn(
  { from, to, mouth, velocity }: WindSegment,
  speed: number,
  { position }: Body,
  held: Vec | undefined,
): Vec {
  const along = unit(sub(to, from));
  const steer = held ? cross(along, held) : 0;
  const middle = dot(sub(to, position), along) < APPROACH ? mouth : 0;
  const centring = CENTRING_RATE * (middle - cross(along, sub(position, from)));
  const across = steer * LEAVING_SPEED + (1 - Math.min(1, Math.abs(steer))) * centring;
  return addTimes(times(along, speed), leftOf(along), velocity ? across + cross(along, velocity) : across);
}
