import type { Motion, Piece } from '../engine/piece.ts';
import { invert, mapPoint, mapVector } from '../maths/transform.ts';
import { add, addTimes, distance, times, ZERO } from '../maths/vec.ts';
import { type Mouth, mapAngle, type OpenPortal } from '../portals/portal.ts';
import { admits, straddles } from '../portals/straddle.ts';
import { type Body, massOf, PLAIN } from './body.ts';
import { inertiaPerKilogram, innerRadius, outlineOf, tumbles } from './outline.ts';

/** A body for the length of one substep: where it is, and which portals it is in. */
export interface Mover {
  readonly body: Body;
  /** The portals that it fits through. The others are solid wall to it. */
  readonly portals: readonly OpenPortal[];
  /** The portals that it is part-way into. */
  readonly straddled: readonly OpenPortal[];
}

/** A mover's own shape, or its clone at the far end of a portal that it straddles. */
export interface Half extends Piece {
  readonly mover: Mover;
  /** Names the half from tick to tick. */
  readonly key: number;
  /** The portal that leads to it, if it is a clone. */
  readonly via: OpenPortal | null;
  /** The mouths that it sticks out of. Whatever of it lies behind one is not really there. */
  readonly mouths: readonly Mouth[];
}

/** More than the highest portal id. */
const KEYS_PER_BODY = 2048;

export function moverOf(body: Body, open: readonly OpenPortal[]): Mover {
  const portals = open.filter((portal) => admits(portal, body));
  return { body, portals, straddled: portals.filter((portal) => straddles(body, portal)) };
}

/** A mover's own half, then its clones. They share its mass equally, as seen from its side of each portal. */
export function halvesOf(mover: Mover, leastMass: number, isSlick: boolean): Half[] {
  const { body, straddled } = mover;
  // A spring's rhythm depends on the true mass.
  const mass = Math.max(massOf(body), body.build.isJointed ? 0 : leastMass) / (1 + straddled.length);
  const { friction, backFriction } = isSlick ? PLAIN : body.build;
  const radius = innerRadius(body);
  const own: Half = {
    mover,
    key: body.id * KEYS_PER_BODY,
    via: null,
    mouths: straddled,
    outline: outlineOf(body),
    radius,
    mass,
    inertia: tumbles(body) ? mass * inertiaPerKilogram(body) : Infinity,
    friction: body.mirrored ? backFriction : friction,
    backFriction: body.mirrored ? friction : backFriction,
    restitution: body.build.restitution,
    position: body.position,
    angle: tumbles(body) ? body.angle : 0,
    velocity: body.velocity,
    spin: body.spin,
  };
  const clones = straddled.map(
    (via): Half => ({
      ...own,
      key: own.key + 1 + via.id,
      via,
      mouths: [via.link.exit],
      radius: radius * via.link.scale,
      mass: mass / (via.link.scale * via.link.scale),
      friction: via.link.flips ? own.backFriction : own.friction,
      backFriction: via.link.flips ? own.friction : own.backFriction,
      position: mapPoint(via.link.transform, own.position),
      angle: tumbles(body) ? mapAngle(via.link, own.angle) : 0,
      velocity: mapVector(via.link.transform, own.velocity),
      spin: via.link.flips ? -own.spin : own.spin,
    }),
  );
  return [own, ...clones];
}

/** Gives a body the motion that the solver left its halves with: their mean, or that of the one a wall stopped first. */
export function rejoin(body: Body, halves: readonly Half[], stopped: ReadonlyMap<Half, unknown>): void {
  const motions = halves.map((half) => ({ ...seenFromBody(half), stopped: stopped.has(half) }));
  const [first] = motions
    .filter((motion) => motion.stopped)
    .sort((a, b) => distance(a.position, body.position) - distance(b.position, body.position));
  const chosen = first ? [first] : motions;
  const share = 1 / chosen.length;

  body.position = times(chosen.map((motion) => motion.position).reduce(add), share);
  body.velocity = chosen.reduce((sum, motion) => addTimes(sum, motion.velocity, share), ZERO);
  if (!tumbles(body)) return;
  body.angle = chosen.reduce((sum, motion) => sum + motion.angle * share, 0);
  body.spin = chosen.reduce((sum, motion) => sum + motion.spin * share, 0);
}

function seenFromBody({ via, position, velocity, angle, spin }: Half): Motion {
  if (via === null) return { position, velocity, angle, spin };
  const back = invert(via.link.transform);
  const hand = via.link.flips ? -1 : 1;
  return {
    position: mapPoint(back, position),
    velocity: mapVector(back, velocity),
    angle: hand * (angle - mapAngle(via.link, 0)),
    spin: hand * spin,
  };
}
