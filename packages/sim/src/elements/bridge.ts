import * as z from 'zod';
import { id, mountFields, power } from '../level/fields.ts';
import { isAirtight } from '../level/tiles.ts';
import { elementSideKey, type Wall } from '../level/wall.ts';
import { between, distance, type Vec } from '../maths/vec.ts';
import { wake } from '../model/body.ts';
import { type BeamSegment, MAX_SEGMENTS, throughPortal, traceSegments } from './beam.ts';
import { defineKind } from './kind.ts';
import { EMITTER_WIDTH, outOfWall, ownMount } from './mounted.ts';
import { type StatusOf, segment } from './status.ts';

const schema = z.strictObject({ type: z.literal('bridge'), id, ...mountFields, inputs: power });

/** Metres. A segment shorter than this, as between a portal and a door across it, has no direction to be solid in. */
const SHORTEST_SEGMENT = 0.01;

const statusSchema = z.strictObject({ legs: z.array(segment).max(MAX_SEGMENTS) });

type Status = StatusOf<typeof statusSchema>;

const isSameSegment = (a: BeamSegment, b: BeamSegment | undefined): boolean =>
  b !== undefined && distance(a.from, b.from) === 0 && distance(a.to, b.to) === 0;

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
    const legs = (isRunning ? traceSegments(world, outOfWall(spec), isAirtight, throughPortal) : [])
      .filter(({ length }) => length > SHORTEST_SEGMENT)
      .map(({ from, to }) => ({ from, to }));
    if (legs.length === status.legs.length && legs.every((leg, index) => isSameSegment(leg, status.legs[index])))
      return status;
    world.state.bodies.forEach(wake);
    return { legs };
  },
  bridges(_spec, { legs }, index): Wall[] {
    // Each side runs on past its ends, as far as the solver can tell, so that nothing snags at a portal.
    const side = (from: Vec, to: Vec, number: number): Wall => ({
      key: elementSideKey(index, number),
      from,
      to,
      before: between(from, to, -1),
      after: between(from, to, 2),
    });
    return legs.flatMap(({ from, to }, leg) => [side(from, to, 2 * leg), side(to, from, 2 * leg + 1)]);
  },
});
