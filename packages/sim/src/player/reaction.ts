// Pushes between a robot and another body. `via` is the portal that leads from the robot's side to the body's, if there
// is one between them. Every vector and mass here is as the robot sees it.

import { inertiaPerKilogram } from '../bodies/outline.ts';
import { invert, mapPoint, mapVector } from '../maths/transform.ts';
import { add, addTimes, cross, dot, leftOf, sub, times, type Vec } from '../maths/vec.ts';
import { type Body, inertialMassOf, massOf } from '../model/body.ts';
import type { Level } from '../model/level.ts';
import { type Link, mapDirection, mapVelocity, unmapVelocity } from '../portals/portal.ts';

export const toFarSide = (via: Link | null, vector: Vec): Vec => (via ? mapVector(via.transform, vector) : vector);

export const toNearSide = (via: Link | null, vector: Vec): Vec =>
  via ? mapVector(invert(via.transform), vector) : vector;

/** The same two for a body's velocity, which a moving pair adds to. */
export const velocityBeyond = (via: Link | null, velocity: Vec): Vec => (via ? mapVelocity(via, velocity) : velocity);
export const velocitySeen = (via: Link | null, velocity: Vec): Vec => (via ? unmapVelocity(via, velocity) : velocity);

/** A body's inertial mass, as a push through the portal meets it. */
export const massThrough = (via: Link | null, body: Body): number =>
  inertialMassOf(body) / (via ? via.scale * via.scale : 1);

/** The impulse that changes the speed between two masses by 1 m/s, when each gives way. */
export const reducedMass = (one: number, other: number): number => 1 / (1 / one + 1 / other);

/**
 * The pace at which a force between a robot and its load moves them apart or together. It lies between their own paces,
 * nearer to that of the one which gives way more.
 */
export function paceBetween(holder: Body, load: Body, via: Link | null): number {
  const mass = massThrough(via, load);
  return Math.sqrt(
    reducedMass(mass * load.pace * load.pace, massOf(holder)) / reducedMass(mass, inertialMassOf(holder)),
  );
}

export function applyImpulse(body: Body, via: Link | null, impulse: Vec): void {
  body.velocity = addTimes(body.velocity, toFarSide(via, impulse), 1 / massThrough(via, body));
}

/** The point of a body on which a robot stands. */
export class Foothold {
  /** What the body turns about, and the way from there to the point, on the body's side. */
  private readonly pivot: Vec;
  private readonly arm: Vec;
  /** One over its mass and over its moment of inertia: zero where it can't move that way. */
  private readonly slides: number;
  private readonly turns: number;

  constructor(
    level: Level,
    private readonly body: Body,
    private readonly via: Link | null,
    point: Vec,
  ) {
    const hinge = body.build.isJointed ? hingeInLevel(level, body) : undefined;
    this.pivot = hinge ?? body.position;
    const offset = sub(body.position, this.pivot);
    // A cube or a ball that rolled under a robot would only throw it off, so those are met at their centres.
    const isLever = body.build.isJointed || body.build.aspect > 1;
    this.arm = isLever ? sub(via ? mapPoint(via.transform, point) : point, this.pivot) : offset;
    this.slides = hinge ? 0 : 1 / inertialMassOf(body);
    this.turns = 1 / (inertialMassOf(body) * (inertiaPerKilogram(body) + dot(offset, offset)));
  }

  get velocity(): Vec {
    const { position, velocity, spin } = this.body;
    return velocitySeen(this.via, addTimes(velocity, leftOf(sub(add(this.pivot, this.arm), position)), spin));
  }

  /** The kilograms that a push along a unit vector meets. It is Infinity for one straight at a hinge. */
  massAlong(direction: Vec): number {
    const leverage = cross(this.arm, this.via ? mapDirection(this.via, direction) : direction);
    return 1 / ((this.slides + leverage * leverage * this.turns) * this.massScale);
  }

  push(impulse: Vec): void {
    const { body } = this;
    const felt = times(toFarSide(this.via, impulse), this.massScale);
    const spin = cross(this.arm, felt) * this.turns;
    body.velocity = addTimes(addTimes(body.velocity, felt, this.slides), leftOf(sub(body.position, this.pivot)), spin);
    body.spin += spin;
  }

  private get massScale(): number {
    return this.via ? this.via.scale * this.via.scale : 1;
  }
}

/** Where a body is hinged to the level, if it is. */
function hingeInLevel({ joints }: Level, { id }: Body): Vec | undefined {
  return joints
    .filter(({ rule, anchors }) => rule.type === 'hinge' && anchors.some(({ body }) => body === id))
    .flatMap(({ anchors }) => anchors)
    .find(({ body }) => body === null)?.at;
}
