import type { JointRule } from '../engine/solver-body.ts';
import type { Path } from '../files/problems.ts';
import { direction, wrapAngle } from '../maths/exact.ts';
import { addTimes, clamp, distance, leftOf, type Vec } from '../maths/vec.ts';
import type { Body } from './body.ts';

/** One end of a joint, as a level file gives it. */
export interface JointEnd {
  /** Where it stands within its element, for messages. */
  readonly path: Path;
  readonly body?: string | undefined;
  readonly at?: readonly [number, number] | undefined;
}

/** A point of a body, in the body's own axes, or with no body a point of the level. */
export interface Anchor {
  readonly body: number | null;
  readonly at: Vec;
}

export interface Joint {
  readonly element: number;
  readonly anchors: readonly [Anchor, Anchor];
  readonly rule: JointRule;
}

/** Where an anchor is in the level. Jointed bodies pass no portals, so they are never scaled or mirrored. */
export function pointOf({ body, at }: Anchor, bodies: readonly Pick<Body, 'id' | 'position' | 'angle'>[]): Vec {
  const carrier = bodies.find(({ id }) => id === body);
  if (carrier === undefined) return at;
  const across = direction(carrier.angle);
  return addTimes(addTimes(carrier.position, across, at.x), leftOf(across), at.y);
}

/** Metres by which a rod or a hinge has been forced apart. A turn past a hinge's stop counts at `arm` metres from the pin. */
export function strainOf({ anchors, rule }: Joint, bodies: readonly Body[], arm: number): number {
  if (rule.type === 'spring') return 0;
  const gap = distance(pointOf(anchors[0], bodies), pointOf(anchors[1], bodies));
  if (rule.type === 'rod') return Math.abs(gap - rule.length);
  const [a = 0, b = 0] = anchors.map(({ body }) => bodies.find(({ id }) => id === body)?.angle);
  const turn = wrapAngle(b - a - rule.angle);
  return Math.max(gap, rule.stops ? arm * Math.abs(turn - clamp(turn, ...rule.stops)) : 0);
}
