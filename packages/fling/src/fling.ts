import { check, DropError } from './fields.ts';

/** A body let go above a floor portal. */
export interface Drop {
  /** Metres from the body's centre down to the portal. */
  readonly height: number;
  /** Starting speed in m/s, downward. A negative one is a jump. */
  readonly velocity: number;
  /** m/s², downward. */
  readonly gravity: number;
  /** The percentage of the entry speed that leaves the other end. */
  readonly efficiency: number;
  /** Kilograms. */
  readonly mass: number;
  /** How many times as fast the body lives once it is through. It is 1 by default. */
  readonly pace?: number;
  /** m/s at which the entry rises to meet the body. It is 0 by default. The exit stands still. */
  readonly portalVelocity?: number;
}

/** The results of a drop, in seconds, m/s and joules, as someone who stands still outside measures them. */
export interface Fling {
  readonly fallTime: number;
  /** Downward. It is negative if a rising entry overtakes a body on its way up. */
  readonly entryVelocity: number;
  readonly exitVelocity: number;
  readonly entryEnergy: number;
  readonly exitEnergy: number;
}

/**
 * Seconds until a point `distance` from a plane reaches it, given its speed and acceleration toward the plane, or
 * Infinity if it never does. The simulation times every portal crossing with this same function.
 */
export function fallTime(distance: number, speed: number, acceleration: number): number {
  const arrivalSquared = speed * speed + 2 * acceleration * distance;
  if (arrivalSquared < 0) return Infinity;
  const arrival = Math.sqrt(arrivalSquared);
  // Two forms of one root: each avoids subtracting nearly equal numbers on its own side.
  if (speed > 0) return (2 * distance) / (speed + arrival);
  return acceleration > 0 ? (arrival - speed) / acceleration : Infinity;
}

export function kineticEnergy(mass: number, speed: number): number {
  return (mass * speed * speed) / 2;
}

/** m/s downward, `seconds` after the body is let go. */
export function fallingVelocity({ velocity, gravity }: Pick<Drop, 'velocity' | 'gravity'>, seconds: number): number {
  return velocity + gravity * seconds;
}

/** Metres that a body climbs before gravity stops it. One that starts downward climbs none. */
export function climb(upwardSpeed: number, gravity: number): number {
  return upwardSpeed > 0 ? (upwardSpeed * upwardSpeed) / (2 * gravity) : 0;
}

/** m/s² with which a body falls once it is through. At any pace, that keeps it on the same path. */
export function gravityBeyond({ gravity, pace = 1 }: Pick<Drop, 'gravity' | 'pace'>): number {
  return gravity * pace * pace;
}

/** The closed form of a fall into a floor portal. Throws a `DropError` for a drop that has no answer. */
export function fling(drop: Drop): Fling {
  const { height, velocity, gravity, efficiency, mass, pace = 1, portalVelocity = 0 } = drop;
  check({ height, velocity, gravity, efficiency, mass, pace, portalVelocity });
  const time = fallTime(height, velocity + portalVelocity, gravity);
  if (time === Infinity) {
    throw new DropError('gravity', 'is too weak to bring the body down; raise it, or give a downward velocity');
  }
  const entryVelocity = fallingVelocity(drop, time);
  const exitVelocity = (entryVelocity + portalVelocity) * (efficiency / 100) * pace;
  return {
    fallTime: time,
    entryVelocity,
    exitVelocity,
    entryEnergy: kineticEnergy(mass, entryVelocity),
    // Its inertia falls as its pace rises, so pace makes no difference to its energy.
    exitEnergy: kineticEnergy(mass, exitVelocity / pace),
  };
}
