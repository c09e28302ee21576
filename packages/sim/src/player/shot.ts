import { ROUNDING } from '../bodies/straddle.ts';
import { alongFace, type Face, faceById, facesNear, type Span } from '../level/faces.ts';
import { castRay } from '../level/ray.ts';
import { facesOfSlab } from '../level/slab.ts';
import { isAirtight } from '../level/tiles.ts';
import { withVeils } from '../level/veil.ts';
import { boxAround } from '../maths/box.ts';
import { facingVector, turnBetween } from '../maths/facing.ts';
import { distanceToSegment } from '../maths/polygon.ts';
import type { Segment } from '../maths/vec.ts';
import { addTimes, between, clamp, dot, sub, type Vec } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import type { ElementStatus } from '../model/element.ts';
import type { ShotRefusal } from '../model/events.ts';
import { slabOf, wallsOf } from '../model/layout.ts';
import { surfacesOf } from '../model/portal-walls.ts';
import type { World } from '../model/world.ts';
import { isHollow } from '../portals/cut.ts';
import { isBuried } from '../portals/moving.ts';
import { mouthAt, type Placement } from '../portals/portal.ts';

/** How far a portal may slide from where the shot hit, in its own widths: enough to step clear of another. */
const MAX_SLIDE = 1.05;

/** A wall portal this near a floor, in its own widths, drops onto it. Half a metre of sill stops a walker dead. */
const FLOOR_SNAP = 0.6;

/** Metres from a wall within which something that stops shots also stops a portal that slides along it. */
const DIVIDING_GAP = 0.5;

/** Metres within which the point that a ray hit is taken to lie on a face. */
const ON_FACE = 1e-6;

/** All that a shot depends on. A scene has these too, so a preview needs no state. */
export type ShotContext = Pick<World, 'level' | 'portals' | 'kindOf'> & { readonly statuses: readonly ElementStatus[] };
export type Shooter = Pick<Body, 'position' | 'down' | 'colour' | 'hourShift'>;

/** Where a shot stops, and what comes of it. */
export type ShotResult = { readonly to: Vec } & ({ readonly placement: Placement } | { readonly refused: ShotRefusal });

/** Works out where a portal would open, and changes nothing. The shot lands at once, and never passes through a portal. */
export function traceShot(
  world: ShotContext,
  shooter: Shooter,
  direction: Vec,
  portalId: number,
  width: number,
): ShotResult {
  const { grid, faces } = world.level;
  const ray = { from: shooter.position, direction, reach: Infinity };
  const obstacles = shotObstacles(world, shooter);
  const hit = castRay(grid, obstacles, ray, isAirtight);
  // Only a shot from the very plane of a portal, into its wall, can miss everything.
  if (hit === null) return { to: addTimes(ray.from, direction, ON_FACE), refused: 'surface' };

  let refused: ShotRefusal = 'surface';
  for (const face of facesAt(
    hit.tile ? facesNear(faces, boxAround(hit.point, hit.point, ON_FACE)) : platformFaces(world),
    hit.point,
    direction,
  )) {
    const aimed = alongFace(face, hit.point);
    const panels = surfacesOf(world, face).filter(
      ({ material, from, to }) => material === 'panel' && from - ON_FACE <= aimed && aimed <= to + ON_FACE,
    );
    if (panels.length === 0) continue;
    refused = 'room';
    // A shot at the very foot of an obstacle lands on the shooter's side of it.
    const dividers = face.slab ? [...obstacles, ...facesNear(faces, face.box)] : obstacles;
    const section = sectionAround(face, aimed - Math.sign(dot(direction, face.tangent)) * ON_FACE, dividers);
    const fits = freeSpans(world, face, panels, portalId)
      .map(({ from, to }) => ({ from: Math.max(from, section.from), to: Math.min(to, section.to) }))
      .filter((span) => span.to - span.from > width - ROUNDING)
      .map((span) => ({ span, from: clamp(aimed - width / 2, span.from, span.to - width) }))
      .map((fit) => ({ ...fit, slide: Math.abs(fit.from + width / 2 - aimed) }));
    const [best] = fits.filter(({ slide }) => slide <= MAX_SLIDE * width).sort((a, b) => a.slide - b.slide);
    if (best === undefined) continue;
    const from = face.slab ? best.from : snapToFloor(world, shooter, face, best.span, best.from, width);
    const placement = { face: face.id, from, to: from + width, width };
    if (!isBuried(grid, mouthAt(face, placement))) return { to: hit.point, placement };
  }
  return { to: hit.point, refused };
}

/** All that stops a robot's shots, other than tiles. */
export function shotObstacles({ level, statuses, kindOf }: ShotContext, shooter: Shooter): readonly Segment[] {
  const walls = (['barriers', 'screens'] as const).flatMap((sort) => wallsOf(sort, level, statuses, kindOf));
  return withVeils(walls, level, shooter);
}

export function platformFaces({ level, statuses, kindOf }: ShotContext): Face[] {
  return level.portalPlatforms.flatMap((index) => facesOfSlab(slabOf(level, statuses, kindOf, index), index));
}

/**
 * The faces that a shot meets at a point, the most head-on first. At a corner there are two, and the tile side that the
 * ray reports may be neither, but one that is buried in the wall.
 */
function facesAt(faces: readonly Face[], point: Vec, direction: Vec): Face[] {
  const squareness = ({ facing }: Face): number => -dot(direction, facingVector(facing));
  return faces
    .filter((face) => squareness(face) > 0 && distanceToSegment(point, face.from, face.to) <= ON_FACE)
    .sort((a, b) => squareness(b) - squareness(a));
}

/** The stretch of a face, round the spot `aimed`, that no fizzler, door, platform, veil or wall divides. */
function sectionAround(face: Face, aimed: number, obstacles: readonly Segment[]): Span {
  const heightOf = (point: Vec): number => dot(sub(point, face.from), facingVector(face.facing));
  const feet = obstacles.flatMap(({ from, to }) => {
    const start = heightOf(from);
    const end = heightOf(to);
    if (Math.max(start, end) < ON_FACE) return [];
    if (Math.min(start, end) < 0) return alongFace(face, between(from, to, start / (start - end)));
    const nearest = Math.min(start, end, DIVIDING_GAP) + ON_FACE;
    return [from, to].filter((point) => heightOf(point) < nearest).map((point) => alongFace(face, point));
  });
  return {
    from: Math.max(0, ...feet.filter((foot) => foot <= aimed)),
    to: Math.min(face.length, ...feet.filter((foot) => foot > aimed)),
  };
}

/** The stretches of panel that were hit, less what other portals and mounted elements take up. */
function freeSpans(world: ShotContext, face: Face, panels: readonly Span[], portalId: number): Span[] {
  const taken = [
    ...world.portals.filter(({ id, owner }) => id !== portalId && owner !== null).map(({ seating }) => seating),
    ...world.level.file.elements.flatMap((element, index) =>
      world.kindOf(element).wallMaterial ? [] : (world.level.wallSpans[index] ?? []),
    ),
  ].filter((seating) => seating.face === face.id);
  return taken.reduce(
    (spans, gap) =>
      spans
        .flatMap(({ from, to }) => [
          { from, to: Math.min(to, gap.from) },
          { from: Math.max(from, gap.to), to },
        ])
        .filter(({ from, to }) => to > from),
    [...panels],
  );
}

function snapToFloor(
  world: ShotContext,
  shooter: Shooter,
  face: Face,
  free: Span,
  from: number,
  width: number,
): number {
  const isFloor = (other: Face): boolean => Math.abs(turnBetween(other.facing, shooter.down + 4)) <= 1;
  if (isFloor(face)) return from;
  const before = faceById(world.level.faces, face.before);
  const after = faceById(world.level.faces, face.after);
  const near = FLOOR_SNAP * width;
  if (isFloor(before) && isHollow(before, face) && free.from < ROUNDING && from < near) return 0;
  const last = face.length - width;
  if (isFloor(after) && isHollow(face, after) && free.to > face.length - ROUNDING && last - from < near) return last;
  return from;
}
