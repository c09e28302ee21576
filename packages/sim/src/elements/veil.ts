import * as z from 'zod';
import { aroundPolygon, partsNear } from '../bodies/parts.ts';
import { colourAndHourAt } from '../bodies/veils.ts';
import { at, id, toVec } from '../level/fields.ts';
import { isStoppedBy, VEIL_KINDS, type Veil } from '../level/veil.ts';
import { wallsAround } from '../level/wall.ts';
import { LIMITS } from '../limits.ts';
import { type Box, boundsOf } from '../maths/box.ts';
import { penetration } from '../maths/polygon.ts';
import { add, clamp, type Vec, vec } from '../maths/vec.ts';
import { defineKind } from './kind.ts';
import { count, measure, type StatusOf } from './status.ts';

const side = z.number().min(0.25).max(LIMITS.tilesOnASide);

const schema = z.strictObject({
  type: z.literal('veil'),
  id,
  at,
  width: side.default(0.5).describe('In metres'),
  height: side.default(3).describe('In metres'),
  stops: z
    .enum(VEIL_KINDS)
    .default('red')
    .describe('It is solid only to what has this colour, or is at this time of day'),
});

/** This is only seen and heard. */
const statusSchema = z.strictObject({
  /** The ids of the bodies that are against it, and of those that are passing through it. */
  touching: z.array(count),
  passing: z.array(count),
  /** When and where a body last ran into it. */
  bump: z.strictObject({ tick: count, x: measure, y: measure }).nullable(),
});

type Status = StatusOf<typeof statusSchema>;

/** Metres within which a body comes to touch a veil, and beyond which it has left. The gap keeps a jitter quiet. */
const TOUCH = { within: 0.03, until: 0.15 };

/** A slab that some bodies, shots and beams meet as a wall, and others don't meet at all. */
export const veil = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A wall that stops only one colour, or only day or night.',
  example: { at: [7, 2.5] },
  start: { touching: [], passing: [], bump: null },
  veil({ at, width, height, stops }, element): Veil {
    const x = width / 2;
    const y = height / 2;
    const corners = [vec(-x, -y), vec(x, -y), vec(x, y), vec(-x, y)].map((corner) => add(toVec(at), corner));
    return { element, stops, box: boundsOf(corners), corners, walls: wallsAround(corners, element) };
  },
  update(_spec, status, { world, index }): Status {
    const { level, state } = world;
    const own = level.veils.find(({ element }) => element === index) as Veil;
    const passing = state.bodies.filter(({ inVeils }) => inVeils?.includes(index)).map(({ id }) => id);
    const against = partsNear(world, aroundPolygon(own.corners, TOUCH.until)).filter(
      ({ body, via, corners }) =>
        corners.length > 0 &&
        !passing.includes(body.id) &&
        isStoppedBy(level, own, colourAndHourAt(body, via)) &&
        penetration(corners, own.corners) > -(status.touching.includes(body.id) ? TOUCH.until : TOUCH.within),
    );
    const newcomer = against.find(({ body }) => ![...status.touching, ...status.passing].includes(body.id));
    return {
      touching: [...new Set(against.map(({ body }) => body.id))],
      passing,
      bump: newcomer ? { tick: state.tick, ...nearestIn(own.box, newcomer.image.position) } : status.bump,
    };
  },
});

const nearestIn = ({ left, right, bottom, top }: Box, { x, y }: Vec): Vec =>
  vec(clamp(x, left, right), clamp(y, bottom, top));
