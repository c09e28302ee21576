import type { Face, FaceOf, Slab } from '../level/faces.ts';
import type { WallSpan } from '../level/mount.ts';
import { type Facing, facingAngle, facingVector } from '../maths/facing.ts';
import { invert, mapVector, type Transform } from '../maths/transform.ts';
import { add, addTimes, cross, length, sub, times, type Vec, ZERO } from '../maths/vec.ts';
import type { Passage } from '../pair-rules/define.ts';
import { copyEffects } from '../pair-rules/effects.ts';
import type { LinkEffects } from '../pair-rules/fields.ts';

/** The opening of a portal: a segment on a wall's face. */
export interface Mouth {
  readonly at: Vec;
  readonly facing: Facing;
  /** The unit vector of `facing`, out of the wall. */
  readonly normal: Vec;
  readonly halfWidth: number;
  /** The platform that it is on, if it is on one. */
  readonly slab?: Slab | undefined;
}

/** What going into a portal does. The one transform serves physics, rays and the view. */
export interface Link extends LinkEffects {
  readonly exit: Mouth;
  readonly transform: Transform;
  readonly scale: number;
  /** Eighths of a turn. A facing f becomes `turn + f`, or `turn - f` if the link flips. */
  readonly turn: number;
  /** The velocities of the two ends, in m/s. Null while both are still. */
  readonly motion: { readonly entry: Vec; readonly exit: Vec } | null;
}

export interface Portal extends Mouth {
  /** Even for end a of a pair, and one more for end b. */
  readonly id: number;
  /** The pair's name. */
  readonly pair: string;
  /** The seat whose gun shot it, or null if it is built into the level. */
  readonly owner: number | null;
  readonly seating: WallSpan;
  /** Null while the other end is missing. The wall is then still whole. */
  readonly link: Link | null;
}

export type OpenPortal = Portal & { readonly link: Link };

/** Where one end of a pair sits. */
export interface Placement extends WallSpan {
  readonly width: number;
}

export const isOpen = (portal: Portal): portal is OpenPortal => portal.link !== null;
export const velocityOf = ({ slab }: Mouth): Vec => slab?.velocity ?? ZERO;
export const partnerId = (id: number): number => id ^ 1;

/** Metres in front of a mouth; negative inside the wall. */
export const heightOver = ({ at, normal }: Mouth, { x, y }: Vec): number =>
  (x - at.x) * normal.x + (y - at.y) * normal.y;

/** Metres from the middle of a mouth, along its wall. */
export const offsetAlong = (mouth: Mouth, point: Vec): number => cross(mouth.normal, sub(point, mouth.at));

export const isOver = (mouth: Mouth, point: Vec): boolean => Math.abs(offsetAlong(mouth, point)) <= mouth.halfWidth;

export function mapFacing(link: Link, facing: Facing): Facing {
  return (link.flips ? link.turn - facing : link.turn + facing) & 7;
}

/** A direction as it comes out, with its length unchanged. */
export function mapDirection(link: Link, direction: Vec): Vec {
  return times(mapVector(link.transform, direction), 1 / link.scale);
}

/** A velocity as it seems at the far end, relative to which it is kept. `gain` multiplies that relative speed. */
export function mapVelocity({ transform, motion }: Link, velocity: Vec, gain = 1): Vec {
  const mapped = times(mapVector(transform, motion ? sub(velocity, motion.entry) : velocity), gain);
  return motion ? add(motion.exit, mapped) : mapped;
}

/** A velocity at the far end, as it seems from this one. */
export function unmapVelocity({ transform, motion }: Link, velocity: Vec): Vec {
  const mapped = mapVector(invert(transform), motion ? sub(velocity, motion.exit) : velocity);
  return motion ? add(motion.entry, mapped) : mapped;
}

/** A body's angle as it comes out. A mirrored body is flipped left to right before it is turned by its angle. */
export function mapAngle(link: Link, angle: number): number {
  return link.flips ? facingAngle(link.turn + 4) - angle : facingAngle(link.turn) + angle;
}

/** The portals of one pair, linked if both ends are placed. */
export function pairOf(
  faceOf: FaceOf,
  identity: { readonly number: number; readonly name: string; readonly owner: number | null },
  effectsOf: (passage: Passage) => LinkEffects,
  ends: readonly [Placement | null, Placement | null],
): Portal[] {
  const a = ends[0] && mouthAt(faceOf(ends[0].face), ends[0]);
  const b = ends[1] && mouthAt(faceOf(ends[1].face), ends[1]);
  const portalAt = (end: 0 | 1, mouth: Mouth, exit: Mouth | null): Portal => {
    const link =
      exit && linkBetween(mouth, exit, effectsOf({ entry: mouth.facing, exit: exit.facing, isForward: end === 0 }));
    const { number, name, owner } = identity;
    return newPortal({ id: number * 2 + end, pair: name, owner, seating: ends[end] as Placement }, mouth, link);
  };
  const portals = a ? [portalAt(0, a, b)] : [];
  if (b) portals.push(portalAt(1, b, a));
  return portals;
}

/** Every portal is made here, and every mouth by `mouthAt` or `mouthMovedTo`, so that each has one layout in memory. */
export function newPortal<Linked extends Link | null>(
  { id, pair, owner, seating }: Omit<Portal, keyof Mouth | 'link'>,
  { at, facing, normal, halfWidth, slab }: Mouth,
  link: Linked,
): Portal & { readonly link: Linked } {
  return { at, facing, normal, halfWidth, slab, id, pair, owner, seating, link };
}

export function mouthAt(face: Face, { from, to, width }: Omit<Placement, 'face'>): Mouth {
  const at = addTimes(face.from, face.tangent, (from + to) / 2);
  return { at, facing: face.facing, normal: facingVector(face.facing), halfWidth: width / 2, slab: face.slab };
}

export function mouthMovedTo(at: Vec, { facing, normal, halfWidth, slab }: Mouth): Mouth {
  return { at, facing, normal, halfWidth, slab };
}

export const placementOf = ({ face, from, to }: WallSpan, width: number): Placement => ({ face, from, to, width });

export function linkBetween(entry: Mouth, exit: Mouth, effects: LinkEffects): Link {
  const { flips } = effects;
  const inward = entry.facing + 4;
  const turn = (flips ? exit.facing + inward : exit.facing - inward) & 7;
  const scale = exit.halfWidth / entry.halfWidth;

  const { x: a, y: b } = times(facingVector(turn), scale);
  const c = flips ? b : -b;
  const d = flips ? -a : a;
  const e = exit.at.x - (a * entry.at.x + c * entry.at.y);
  const f = exit.at.y - (b * entry.at.x + d * entry.at.y);
  const transform = { a, b, c, d, e, f };
  const ends = { entry: velocityOf(entry), exit: velocityOf(exit) };
  const motion = length(ends.entry) + length(ends.exit) > 0 ? ends : null;
  return copyEffects(effects, { exit, transform, scale, turn, motion });
}
