import type { Motion } from '../engine/solver-body.ts';
import type { Force } from '../engine/solver-input.ts';
import { DOWN, type Facing, facingVector } from '../maths/facing.ts';
import { leftOf, times, type Vec, ZERO } from '../maths/vec.ts';

export const BODY_KINDS = ['robot', 'cube', 'plank', 'ball', 'key', 'mirror'] as const;

/** A body's fixed properties, at scale 1. Portals never change them. */
export interface BodyDef {
  readonly kind: (typeof BODY_KINDS)[number];
  readonly name: string;
  /** Metres from side to side, the shorter way. */
  readonly size: number;
  readonly mass: number;
  /** Its length over its `size`. */
  readonly aspect: number;
  /** Newton-metres, counter-clockwise. */
  readonly torque: number;
  /** The friction as it slides to the right on a floor, and to the left. The two directions run on round its outline. */
  readonly friction: number;
  readonly backFriction: number;
  readonly restitution: number;
  readonly drag: readonly [linear: number, quadratic: number];
  readonly damping: number;
  /** A joint can't follow a body through a portal, so portals are solid to it. */
  readonly isJointed: boolean;
}

/** Defaults for a square body with no friction, bounce, drag or torque. */
export const PLAIN = {
  aspect: 1,
  torque: 0,
  friction: 0,
  backFriction: 0,
  restitution: 0,
  drag: [0, 0],
  damping: 1,
  isJointed: false,
} as const;

/** Radians a second: ten turns. planck can't follow much more than that at 60 steps a second. */
export const MAX_SPIN = 20 * Math.PI;

/** The forces in one of a body's contacts, kept to warm-start the next solve. */
export interface Contact {
  /** The keys of the body's own instance, and of the instance or wall that it touched. */
  readonly piece: number;
  readonly against: number;
  readonly forces: readonly Force[];
}

export interface Body extends Motion {
  /** A robot's id is its seat. */
  readonly id: number;
  readonly build: BodyDef;
  scale: number;
  mirrored: boolean;
  /** The way that it falls. */
  down: Facing;
  /**
   * Seconds of acceleration still to be added to `velocity`. Half a step's worth comes after each solve; a body that
   * touched something defers it, so that one at rest reads exactly zero.
   */
  owed: number;
  /** Ticks that it has been still, up to `SLEEP_TICKS`. */
  stillness: number;
  /** How many portals it has crossed. A toggle would not do: two crossings in one tick would cancel. */
  crossings: number;
  /** The id of the portal that it last went into. */
  lastPortal: number | null;
  contacts: readonly Contact[];
}

/** Half a second of stillness, as in Box2D: longer than the pause at the top of any bounce. */
export const SLEEP_TICKS = 30;

export function newBody(id: number, position: Vec, build: BodyDef): Body {
  return {
    id,
    build,
    position,
    angle: 0,
    velocity: ZERO,
    spin: 0,
    scale: 1,
    mirrored: false,
    down: DOWN,
    owed: 0,
    stillness: 0,
    crossings: 0,
    lastPortal: null,
    contacts: [],
  };
}

/** Written out, because a spread of an object with fractional numbers takes a twentieth of a whole step. */
export function copyBody(body: Body): Body {
  const {
    id,
    build,
    position,
    angle,
    velocity,
    spin,
    scale,
    mirrored,
    down,
    owed,
    stillness,
    crossings,
    lastPortal,
    contacts,
  } = body;
  return {
    id,
    build,
    position,
    angle,
    velocity,
    spin,
    scale,
    mirrored,
    down,
    owed,
    stillness,
    crossings,
    lastPortal,
    contacts,
  };
}

export const isAsleep = (body: Body): boolean => body.stillness >= SLEEP_TICKS;
export const massOf = (body: Body): number => body.build.mass * body.scale * body.scale;
export const upOf = (body: Body): Vec => facingVector(body.down + 4);

/** Gravity grows with a body, so that a robot of any size jumps the same number of its own heights. */
export function gravityOn(body: Pick<Body, 'down' | 'scale'>, levelGravity: number): Vec {
  return times(facingVector(body.down), levelGravity * body.scale);
}

export function wake(body: Body): void {
  body.stillness = 0;
}

/** The robot's own right-hand side. */
export const rightOf = (body: Body): Vec => times(leftOf(upOf(body)), -1);
