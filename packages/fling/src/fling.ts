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
}

/** What becomes of a drop, in seconds, m/s and joules. */
export interface Fling {
  readonly fallTime: number;
  readonly entryVelocity: number;
  readonly exitVelocity: number;
  readonly entryEnergy: number;
  readonly exitEnergy: number;
}

/** A drop that has no answer. The message is worded to follow the name of `field`. */
export class DropError extends Error {
  constructor(
    readonly field: keyof Drop,
    message: string,
  ) {
    super(message);
  }
}

/** Percent. Above 100 a pair boosts; the cap keeps a loop from doubling speed more than once a pass. */
export const MAX_EFFICIENCY = 200;

/** The largest size of any input, in its own unit: far past any real use, and small enough that no result overflows. */
const MAX_MAGNITUDE = 1e12;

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

/** The closed form of a fall into a floor portal. Throws a `DropError` for a drop that has no answer. */
export function fling(drop: Drop): Fling {
  checkDrop(drop);
  const time = fallTime(drop.height, drop.velocity, drop.gravity);
  if (time === Infinity) {
    throw new DropError('gravity', 'is too weak to bring the body down; raise it, or give a downward velocity');
  }
  const entryVelocity = drop.velocity + drop.gravity * time;
  const exitVelocity = entryVelocity * (drop.efficiency / 100);
  return {
    fallTime: time,
    entryVelocity,
    exitVelocity,
    entryEnergy: kineticEnergy(drop.mass, entryVelocity),
    exitEnergy: kineticEnergy(drop.mass, exitVelocity),
  };
}

function checkDrop(drop: Drop): void {
  const insist = (field: keyof Drop, holds: boolean, rule: string): void => {
    if (!holds) throw new DropError(field, `must be ${rule}, but is ${drop[field]}`);
  };
  for (const field of ['height', 'velocity', 'gravity', 'efficiency', 'mass'] as const) {
    insist(field, Math.abs(drop[field]) <= MAX_MAGNITUDE, 'a number no larger than 1e12');
  }
  insist('height', drop.height >= 0, '0 or more');
  insist('gravity', drop.gravity >= 0, '0 or more');
  insist('efficiency', drop.efficiency >= 0 && drop.efficiency <= MAX_EFFICIENCY, `from 0 to ${MAX_EFFICIENCY}`);
  insist('mass', drop.mass > 0, 'above 0');
}
