import { inertiaPerKilogram, innerRadius, outlineOf, tumbles } from '../bodies/outline.ts';
import type { Motion, SolverBody } from '../engine/solver-body.ts';
import { invert, mapPoint } from '../maths/transform.ts';
import { addTimes, distance, ZERO } from '../maths/vec.ts';
import { type Body, inertialMassOf, PLAIN } from '../model/body.ts';
import { portalAfter } from '../portals/moving.ts';
import { type Mouth, mapAngle, mapVelocity, type OpenPortal, unmapVelocity } from '../portals/portal.ts';
import type { MovingBody } from './moving-body.ts';

/** One place in which the solver sees a body: its own, or that of its clone at the far end of a portal that it straddles. */
export interface BodyInstance extends SolverBody {
  readonly moving: MovingBody;
  /** Identifies the instance from tick to tick. */
  readonly key: number;
  /** The portal that leads to it, if it is a clone. */
  readonly via: OpenPortal | null;
  /** The mouths that it sticks out of. Whatever of it lies behind one is not really there. */
  readonly mouths: readonly Mouth[];
}

/** More than the highest portal id. */
const KEYS_PER_BODY = 2048;

/**
 * A body's own instance or, given `via`, a clone. They share its mass equally, as seen from its side of each portal. A
 * body is rigid, so all of it has the pace of its centre.
 */
export function instanceOf(moving: MovingBody, via: OpenPortal | null, isFrictionless: boolean): BodyInstance {
  const { body, straddled } = moving;
  const link = via?.link;
  const scale = link?.scale ?? 1;
  const mass = inertialMassOf(body) / (1 + straddled.length);
  const { friction, backFriction } = isFrictionless ? PLAIN : body.build;
  const isMirrored = body.mirrored !== (link?.flips ?? false);
  return {
    moving,
    key: body.id * KEYS_PER_BODY + (via ? 1 + via.id : 0),
    via,
    mouths: link ? [link.exit] : straddled,
    outline: outlineOf(body),
    radius: innerRadius(body) * scale,
    mass: mass / (scale * scale),
    inertia: tumbles(body) ? mass * inertiaPerKilogram(body) : Infinity,
    friction: isMirrored ? backFriction : friction,
    backFriction: isMirrored ? friction : backFriction,
    restitution: body.build.restitution,
    position: link ? mapPoint(link.transform, body.position) : body.position,
    angle: !tumbles(body) ? 0 : link ? mapAngle(link, body.angle) : body.angle,
    velocity: link ? mapVelocity(link, body.velocity) : body.velocity,
    spin: link?.flips ? -body.spin : body.spin,
    stoppedAt: null,
  };
}

/** Gives a body the motion that the solver left its instances with: their mean, or that of the one a wall stopped first. */
export function rejoin(body: Body, instances: readonly BodyInstance[], seconds: number): void {
  const { position, velocity, angle, spin } =
    instances.length === 1 ? (instances[0] as BodyInstance) : motionOf(body, instances, seconds);
  body.position = position;
  body.velocity = velocity;
  if (!tumbles(body)) return;
  body.angle = angle;
  body.spin = spin;
}

function motionOf(body: Body, instances: readonly BodyInstance[], seconds: number): Motion {
  const seen = (instance: BodyInstance): Motion => seenFromBody(instance, seconds);
  const [first] = instances
    .filter(({ stoppedAt }) => stoppedAt !== null)
    .map(seen)
    .sort((a, b) => distance(a.position, body.position) - distance(b.position, body.position));
  const share = 1 / instances.length;
  const addShare = (sum: Motion, motion: Motion): Motion => ({
    position: addTimes(sum.position, motion.position, share),
    velocity: addTimes(sum.velocity, motion.velocity, share),
    angle: sum.angle + motion.angle * share,
    spin: sum.spin + motion.spin * share,
  });
  return first ?? instances.map(seen).reduce(addShare, { position: ZERO, velocity: ZERO, angle: 0, spin: 0 });
}

function seenFromBody({ via, position, velocity, angle, spin }: BodyInstance, seconds: number): Motion {
  if (via === null) return { position, velocity, angle, spin };
  const back = invert(portalAfter(via, seconds).link.transform);
  const hand = via.link.flips ? -1 : 1;
  return {
    position: mapPoint(back, position),
    velocity: unmapVelocity(via.link, velocity),
    angle: hand * (angle - mapAngle(via.link, 0)),
    spin: hand * spin,
  };
}
