// A robot never turns and has no friction, so against walls that lie flat on its sides the solver's answer is known
// beforehand: it loses the velocity that leads into them. That is most of all solves, and this gives the same result
// without planck.

import type { Wall } from '../level/wall.ts';
import { boxAround } from '../maths/box.ts';
import { addTimes, cross, dot, length, sub, times, type Vec, withPart, ZERO } from '../maths/vec.ts';
import { reachOf } from './contact-pair.ts';
import { Settings, SKIN } from './planck.ts';
import type { SolverBody } from './solver-body.ts';
import type { Force, SolvedContact, SolverInput } from './solver-input.ts';

/** Metres from a wall at which the solver leaves a body to rest. It touches from `SKIN` on. */
const SETTLED_GAP = SKIN - Settings.linearSlop;

/** Metres. Any deeper in a wall, and the solver may take further passes or sweep the body. */
const LEAST_GAP = -0.003;

/** The share of the way to `SETTLED_GAP` that the solver eases a body in one pass, over a side's two contact points. */
export const EASED = 1 - (1 - Settings.baumgarte) * (1 - Settings.baumgarte);

/** Metres, or a cosine, that rounding may leave of zero. */
export const ALMOST_ZERO = 1e-9;

/** Such a contact is solved at once, so it needs no warm start. */
export const NO_FORCES: readonly Force[] = [];

/** Metres from one of a body's sides to the nearest of a wall, measured along that side's `normal`. */
function gapAlong(normal: Vec, { position, radius }: SolverBody, { from, to }: Wall): number {
  return Math.min(dot(from, normal), dot(to, normal)) - dot(position, normal) - radius;
}

/** The normal of the side of a body that lies against a wall with its whole length, if one does. */
function sideAgainst(body: SolverBody, wall: Wall): Vec | undefined {
  const { normals } = body.outline;
  const run = sub(wall.to, wall.from);
  for (const normal of normals) {
    if (Math.abs(dot(run, normal)) >= ALMOST_ZERO || cross(run, normal) <= 0) continue;
    return liesAgainst(body, normal, wall) ? normal : undefined;
  }
  return undefined;
}

function liesAgainst(body: SolverBody, normal: Vec, wall: Wall): boolean {
  const { normals, corners } = body.outline;
  const gap = gapAlong(normal, body, wall);
  if (gap > SKIN || gap < LEAST_GAP) return false;
  const halfSide = body.radius * Math.abs(cross(corners[0] as Vec, normals[0] as Vec));
  const middle = cross(body.position, normal);
  return cross(wall.from, normal) < middle - halfSide && cross(wall.to, normal) > middle + halfSide;
}

/** Whether a body is out of touch with a wall, and stays out of it as it moves by `shift`. */
function staysClear(body: SolverBody, wall: Wall, shift: Vec): boolean {
  for (const normal of body.outline.normals)
    if (gapAlong(normal, body, wall) > Math.max(SKIN, dot(shift, normal))) return true;
  return false;
}

/** Whether a body neither turns, grips nor bounces. */
export const isSmooth = (body: SolverBody): boolean =>
  body.inertia === Infinity && body.friction + body.backFriction + body.restitution === 0;

/** What a body's flat walls do to it in one step. */
export interface Slide<P extends SolverBody> {
  readonly touches: SolvedContact<P>[];
  /** The walls near it that it must not come to touch. */
  readonly others: readonly Wall[];
  /** Metres from its centre within which those were looked for, beyond its own reach. */
  readonly searched: number;
  /** Where it is once it has been eased out of the walls, and its velocity without what led into them. */
  readonly position: Vec;
  readonly velocity: Vec;
}

/** Null if the walls that it lies against can't be solved one by one. `speed` is the most that it will move at. */
export function slideOf<P extends SolverBody>(input: SolverInput<P>, body: P, speed: number): Slide<P> | null {
  const { seconds } = input;
  const searched = SKIN + speed * seconds;
  const touches: SolvedContact<P>[] = [];
  const others: Wall[] = [];
  let { position, velocity } = body;
  for (const wall of input.wallsNear(body, boxAround(position, position, reachOf(body) + searched))) {
    const side = sideAgainst(body, wall);
    if (side === undefined) {
      others.push(wall);
      continue;
    }
    const normal = times(side, -1);
    const surface = input.surfaceOf(body, wall);
    for (const touch of touches) if (Math.abs(dot(touch.normal, normal)) > ALMOST_ZERO) return null;
    if (surface.bounce > 0) return null;
    touches.push({ solverBody: body, against: wall, normal, surface, forces: NO_FORCES });
    const rising = dot(wall.velocity ?? ZERO, normal);
    const leaving = dot(velocity, normal) - rising;
    if (leaving < 0) velocity = withPart(velocity, normal, rising);
    const sunk = SETTLED_GAP - gapAlong(side, body, wall) - Math.max(0, leaving) * seconds;
    if (sunk > 0) position = addTimes(position, normal, EASED * sunk);
  }
  return { touches, others, searched, position, velocity };
}

/** Whether a body can go straight to `position` in `seconds` without meeting any more walls. */
export function canReach(
  body: SolverBody,
  { others, searched }: Slide<SolverBody>,
  position: Vec,
  seconds: number,
): boolean {
  const shift = sub(position, body.position);
  for (const wall of others) {
    if (!staysClear(body, wall, wall.velocity ? addTimes(shift, wall.velocity, -seconds) : shift)) return false;
  }
  return length(shift) < searched + SKIN;
}

/** Does what `solve` would for a lone robot among such walls. For anything else it changes nothing, and returns null. */
export function solveOnFlatWalls<P extends SolverBody>(input: SolverInput<P>): SolvedContact<P>[] | null {
  const { solverBodies, seconds } = input;
  const body = solverBodies[0] as P;
  if (solverBodies.length > 1 || input.jointConstraints.length > 0 || !isSmooth(body)) return null;
  const slide = slideOf(input, body, length(body.velocity));
  if (slide === null) return null;
  const position = addTimes(slide.position, slide.velocity, seconds);
  if (!canReach(body, slide, position, seconds)) return null;
  body.position = position;
  body.velocity = slide.velocity;
  return slide.touches;
}
