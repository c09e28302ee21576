import type { Body } from '../bodies/body.ts';
import type { Refusal } from '../events.ts';
import { alongFace, type Face, faceAt, faceById, type Span } from '../level/faces.ts';
import { castRay, type Hit } from '../level/ray.ts';
import { isAirtight } from '../level/tiles.ts';
import { atan2 } from '../maths/exact.ts';
import { turnBetween } from '../maths/facing.ts';
import { addTimes, clamp, type Vec } from '../maths/vec.ts';
import type { Scene } from '../scene.ts';
import { type World, wallsOf } from '../world.ts';
import { isHollow } from './cut.ts';
import type { Placement } from './portal.ts';
import { ROUNDING } from './straddle.ts';

/** How far a portal may slide from where the shot hit, in its own widths: enough to step clear of another. */
const MAX_SLIDE = 1.05;

/** A wall portal this near a floor, in its own widths, drops onto it. Half a metre of sill stops a walker dead. */
const FLOOR_SNAP = 0.6;

/** Metres within which the point that a ray hit is taken to lie on a face. */
const ON_FACE = 1e-6;

/** All that a shot depends on. A scene has these too, so a preview needs no state. */
export type Range = Pick<World, 'level' | 'portals'> & Pick<Scene, 'statuses'>;
export type Shooter = Pick<Body, 'position' | 'down'>;

/** Where a shot stops, and what comes of it. */
export type Landing = { readonly to: Vec } & ({ readonly placement: Placement } | { readonly refused: Refusal });

/** Works out where a portal would open, and changes nothing. The shot lands at once, and never passes through a portal. */
export function traceShot(world: Range, shooter: Shooter, direction: Vec, portalId: number, width: number): Landing {
  const { grid, faces } = world.level;
  const ray = { from: shooter.position, direction, reach: Infinity };
  const obstacles = (['barriers', 'screens'] as const).flatMap((sort) => wallsOf(sort, world.level, world.statuses));
  const hit = castRay(grid, obstacles, ray, isAirtight);
  // Only a shot from the very plane of a portal, into its wall, can miss everything.
  if (hit === null) return { to: addTimes(ray.from, direction, ON_FACE), refused: 'surface' };
  const face = hit.tile?.material === 'panel' ? faceAt(faces, hit.point, facingOf(hit), ON_FACE) : undefined;
  if (face === undefined) return { to: hit.point, refused: 'surface' };

  const aimed = alongFace(face, hit.point);
  const fits = freeSpans(world, face, aimed, portalId)
    .filter((span) => span.to - span.from > width - ROUNDING)
    .map((span) => ({ span, from: clamp(aimed - width / 2, span.from, span.to - width) }))
    .map((fit) => ({ ...fit, slide: Math.abs(fit.from + width / 2 - aimed) }));
  const [best] = fits.filter(({ slide }) => slide <= MAX_SLIDE * width).sort((a, b) => a.slide - b.slide);
  if (best === undefined) return { to: hit.point, refused: 'room' };

  const from = snapToFloor(world, shooter, face, best.span, best.from, width);
  return { to: hit.point, placement: { face: face.id, from, to: from + width, width } };
}

function facingOf({ normal }: Hit): number {
  return Math.round(atan2(normal.y, normal.x) / (Math.PI / 4)) & 7;
}

/** The stretch of panel that was hit, less what other portals and mounted elements take up. */
function freeSpans(world: Range, face: Face, aimed: number, portalId: number): Span[] {
  const taken = [
    ...world.portals.filter(({ id, owner }) => id !== portalId && owner !== null).map(({ seating }) => seating),
    ...world.level.seatings.flat(),
  ].filter((seating) => seating.face === face.id);
  const panels: Span[] = face.surfaces.filter(
    ({ material, from, to }) => material === 'panel' && from - ON_FACE <= aimed && aimed <= to + ON_FACE,
  );
  return taken.reduce(
    (spans, gap) =>
      spans
        .flatMap(({ from, to }) => [
          { from, to: Math.min(to, gap.from) },
          { from: Math.max(from, gap.to), to },
        ])
        .filter(({ from, to }) => to > from),
    panels,
  );
}

function snapToFloor(world: Range, shooter: Shooter, face: Face, free: Span, from: number, width: number): number {
  const isFloor = (other: Face): boolean => Math.abs(turnBetween(other.facing, shooter.down + 4)) <= 1;
  if (isFloor(face)) return from;
  const [before, after] = [faceById(world.level.faces, face.before), faceById(world.level.faces, face.after)];
  const near = FLOOR_SNAP * width;
  if (isFloor(before) && isHollow(before, face) && free.from === 0 && from < near) return 0;
  const last = face.length - width;
  if (isFloor(after) && isHollow(face, after) && free.to === face.length && last - from < near) return last;
  return from;
}
