import * as z from 'zod';
import { id, mountFields, power } from '../level/fields.ts';
import { isAirtight } from '../level/tiles.ts';
import { elementSideKey, newWall, type Wall } from '../level/wall.ts';
import { between, distance, type Vec, ZERO } from '../maths/vec.ts';
import { wake } from '../model/body.ts';
import { mapVelocity } from '../portals/portal.ts';
import { MAX_SEGMENTS, sidewaysVelocityOf, type TracedSegment, throughPortal, traceSegments } from './beam.ts';
import { defineKind } from './kind.ts';
import { EMITTER_WIDTH, outOfWall, ownMount } from './mounted.ts';
import { movingSegment, type StatusOf } from './status.ts';

const schema = z.strictObject({ type: z.literal('bridge'), id, ...mountFields, inputs: power });

/** Metres. A segment shorter than this, as between a portal and a door across it, has no direction to be solid in. */
const SHORTEST_SEGMENT = 0.01;

const statusSchema = z.strictObject({ legs: z.array(movingSegment).max(MAX_SEGMENTS) });

type Status = StatusOf<typeof statusSchema>;

type Leg = Status['legs'][number];

const isSameSegment = (a: Leg, b: Leg | undefined): boolean =>
  b !== undefined &&
  distance(a.from, b.from) + distance(a.to, b.to) + distance(a.velocity ?? ZERO, b.velocity ?? ZERO) === 0;

/** Each moving pair on the way adds to the velocity of all that lies beyond it. */
function legsOf(segments: readonly TracedSegment[]): Leg[] {
  let velocity = ZERO;
  return segments.flatMap((traced) => {
    const { from, to, length, portal } = traced;
    const leg = { from, to, ...sidewaysVelocityOf(traced, velocity) };
    if (portal) velocity = mapVelocity(portal.link, velocity);
    return length > SHORTEST_SEGMENT ? leg : [];
  });
}

/** Solid light. It goes on through portals, bears any weight, and lets shots and beams by. */
export const bridge = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'Solid light, which goes on through portals.',
  example: { at: [1, 2], facing: 0 },
  start: { legs: [] },
  isEmitter: true,
  mounts: (spec) => ownMount({ ...spec, width: EMITTER_WIDTH }),
  update(spec, status, { world, isRunning }): Status {
    const legs = legsOf(isRunning ? traceSegments(world, outOfWall(spec), isAirtight, throughPortal) : []);
    if (legs.length === status.legs.length && legs.every((leg, index) => isSameSegment(leg, status.legs[index])))
      return status;
    world.state.bodies.forEach(wake);
    return { legs };
  },
  bridges(_spec, { legs }, index): Wall[] {
    // Each side runs on past its ends, as far as the solver can tell, so that nothing snags at a portal.
    return legs.flatMap(({ from, to, velocity }, leg) => {
      const side = (start: Vec, end: Vec, number: number): Wall =>
        newWall(elementSideKey(index, number), start, end, between(start, end, -1), between(start, end, 2), velocity);
      return [side(from, to, 2 * leg), side(to, from, 2 * leg + 1)];
    });
  },
});
