import type { Motion } from '../engine/solver-body.ts';
import type { Force } from '../engine/solver-input.ts';
import { DOWN, type Facing, facingVector } from '../maths/facing.ts';
import { leftOf, times, type Vec, ZERO } from '../maths/vec.ts';
import { type Colour, WHITE } from '../pair-rules/colour.ts';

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

/** Radians a second at pace 1: ten turns. planck can't follow much more than that at 60 steps a second. */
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
  /** How many times as fast as the level it lives. Its velocity and spin are in the level's time all the same. */
  pace: number;
  colour: Colour;
  /** Hours ahead of the level's `hour`, from 0 up to 24. `hourOf` gives its time of day. */
  hourShift: number;
  /** The elements of the veils that it is passing through, which are not solid to it. Null until it first moves among any. */
  inVeils: readonly number[] | null;
  /**
   * Seconds of acceleration still to be added to `velocity`. Half a step's worth comes after each solve; a body that
   * touched something defers it, so that one at rest reads exactly zero.
   */
  owed: number;
  /** Ticks of its own time that it has been still, up to `SLEEP_TICKS`. */
  stillness: number;
  /** How many portals it has crossed. A toggle would not do: two crossings in one tick would cancel. */
  crossings: number;
  /** The id of the portal that it last went into. */
  lastPortal: number | null;
  contacts: readonly Contact[];
}

/** Half a second of stillness, as in Box2D: longer than the pause at the top of any bounce. */
export const SLEEP_TICKS = 30;

/** Written out, so that every definition has one layout in memory. The step reads them more than anything else. */
export function copyBodyDef(build: BodyDef, isJointed = build.isJointed): BodyDef {
  const { kind, name, size, mass, aspect, torque, friction, backFriction, restitution, drag, damping } = build;
  return { kind, name, size, mass, aspect, torque, friction, backFriction, restitution, drag, damping, isJointed };
}

export function newBody(id: number, position: Vec, build: BodyDef): Body {
  return {
    id,
    build: copyBodyDef(build),
    position,
    angle: 0,
    velocity: ZERO,
    spin: 0,
    scale: 1,
    mirrored: false,
    down: DOWN,
    pace: 1,
    colour: WHITE,
    hourShift: 0,
    inVeils: null,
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
    pace,
    colour,
    hourShift,
    inVeils,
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
    pace,
    colour,
    hourShift,
    inVeils,
    owed,
    stillness,
    crossings,
    lastPortal,
    contacts,
  };
}

export const isAsleep = (body: Body): boolean => body.stillness >= SLEEP_TICKS;
export const isQuick = (body: Body): boolean => body.pace > 1;
export const upOf = (body: Body): Vec => facingVector(body.down + 4);

/** The kilograms that a plate would weigh. */
export const massOf = (body: Body): number => body.build.mass * body.scale * body.scale;

/**
 * The kilograms that resist a push, and that momentum and kinetic energy go by. Under the same forces, a body with 1/τ²
 * of the inertia follows the same path in 1/τ of the time, and that is all that a pace of τ is.
 */
export const inertialMassOf = (body: Body): number => massOf(body) / (body.pace * body.pace);

type Proportions = Pick<Body, 'scale' | 'pace'>;

/** These two turn a speed or an acceleration that is given for scale 1 and pace 1 into a body's own. */
export const speedScaleOf = ({ scale, pace }: Proportions): number => scale * pace;
export const accelerationScaleOf = ({ scale, pace }: Proportions): number => scale * pace * pace;

/** Gravity grows with a body, so that a robot of any size or pace jumps the same number of its own heights. */
export function gravityOn(body: Proportions & Pick<Body, 'down'>, levelGravity: number): Vec {
  return times(facingVector(body.down), levelGravity * accelerationScaleOf(body));
}

export function wake(body: Body): void {
  body.stillness = 0;
}

/** The robot's own right-hand side. */
export const rightOf = (body: Body): Vec => times(leftOf(upOf(body)), -1);
