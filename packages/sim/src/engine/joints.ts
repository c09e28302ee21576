// planck's own joints, made for one solve and warm-started from the state.

import { wrapAngle } from '../maths/exact.ts';
import { add, cross, length, sub, times, unit, type Vec } from '../maths/vec.ts';
import {
  distanceImpulseOf,
  hingeImpulseOf,
  inverseInertiaOf,
  inverseMassOf,
  setDistanceImpulse,
  setHingeImpulse,
  solverVelocityOf,
} from './internals.ts';
import { type Body, DistanceJoint, type Joint, RevoluteJoint } from './planck.ts';
import type { JointRule, Load } from './solver-body.ts';

export interface Pin {
  readonly body: Body;
  /** In the body's own axes. */
  readonly at: Vec;
}

export interface MadeJoint {
  readonly joint: Joint;
  /** What it carried in the solve that has just run. */
  load(): Load;
}

const RIGID = { frequencyHz: 0, dampingRatio: 0 };

export function makeJoint(rule: JointRule, a: Pin, b: Pin, load: Load, seconds: number): MadeJoint {
  if (rule.type !== 'hinge') {
    const { frequencyHz, dampingRatio } = rule.type === 'spring' ? softnessOf(rule, a, b, seconds) : RIGID;
    const joint = new DistanceJoint({
      bodyA: a.body,
      bodyB: b.body,
      localAnchorA: a.at,
      localAnchorB: b.at,
      frequencyHz,
      dampingRatio,
      length: rule.length,
      collideConnected: true,
    });
    setDistanceImpulse(joint, load[0] * seconds);
    if (rule.type === 'rod') allowForTurning(joint, add(spinAccelerationOf(a, b), swingAccelerationOf(a, b)), seconds);
    return { joint, load: () => [distanceImpulseOf(joint) / seconds, 0, 0] };
  }

  // Bodies' angles wrap, so the reference is moved by whole turns to keep the hinge's own angle near zero.
  const apart = b.body.getAngle() - a.body.getAngle();
  const joint = new RevoluteJoint({
    bodyA: a.body,
    bodyB: b.body,
    localAnchorA: a.at,
    localAnchorB: b.at,
    referenceAngle: apart - wrapAngle(apart - rule.angle),
    enableLimit: rule.stops !== null,
    lowerAngle: rule.stops?.[0] ?? 0,
    upperAngle: rule.stops?.[1] ?? 0,
    // Two hinged bodies overlap at the pin. The level is one body with all the walls, which must stay solid.
    collideConnected: a.body.isStatic(),
  });
  allowForTurning(joint, spinAccelerationOf(a, b), seconds);
  setHingeImpulse(joint, load[0] * seconds, load[1] * seconds, load[2] * seconds);
  return {
    joint,
    load() {
      const { x, y, z } = hingeImpulseOf(joint);
      return [x / seconds, y / seconds, z / seconds];
    },
  };
}

/**
 * planck keeps a joint's ends from parting at the start of a step, and then drags back those that a turn has parted by the
 * end. That costs a fast swing most of its energy in seconds. Telling it how they will part aims the step at the end.
 */
function allowForTurning(joint: Joint, parting: Vec, seconds: number): void {
  const solve = joint.solveVelocityConstraints.bind(joint);
  const { v } = solverVelocityOf(joint.getBodyB());
  const nudge = (share: number): void => {
    v.x += parting.x * ((share * seconds) / 2);
    v.y += parting.y * ((share * seconds) / 2);
  };
  joint.solveVelocityConstraints = (step) => {
    nudge(1);
    solve(step);
    nudge(-1);
  };
}

/** The acceleration of pin b from pin a that comes of their bodies' own spins, in m/s². */
function spinAccelerationOf(a: Pin, b: Pin): Vec {
  const inward = ({ body, at }: Pin): Vec =>
    times(body.getWorldVector(at), -body.getAngularVelocity() * body.getAngularVelocity());
  return sub(inward(b), inward(a));
}

/** The acceleration with which a rod's ends would draw apart if each went straight on, in m/s². */
function swingAccelerationOf(a: Pin, b: Pin): Vec {
  const rod = sub(b.body.getWorldPoint(b.at), a.body.getWorldPoint(a.at));
  const across = cross(
    unit(rod),
    sub(b.body.getLinearVelocityFromLocalPoint(b.at), a.body.getLinearVelocityFromLocalPoint(a.at)),
  );
  return length(rod) === 0 ? rod : times(unit(rod), (across * across) / length(rod));
}

/** The least share of planck's own damping that a spring keeps. With none at all, planck would make it rigid. */
const LEAST_DAMPING = 1e-5;

/**
 * Hooke's law in planck's terms. Its spring is implicit, which acts as extra damping of k·h and would halve a one-second
 * bounce in two swings. That is taken off again, except for what a very stiff spring needs to stay stable.
 */
function softnessOf(
  { stiffness, damping }: { stiffness: number; damping: number },
  a: Pin,
  b: Pin,
  seconds: number,
): { frequencyHz: number; dampingRatio: number } {
  const along = unit(sub(b.body.getWorldPoint(b.at), a.body.getWorldPoint(a.at)));
  const yieldOf = ({ body, at }: Pin): number => {
    const lever = cross(body.getWorldVector(at), along);
    return inverseMassOf(body) + inverseInertiaOf(body) * lever * lever;
  };
  const mass = 1 / (yieldOf(a) + yieldOf(b));
  const omega = Math.sqrt(stiffness / mass);
  const implicit = stiffness * seconds;
  // Several springs may pull on one body, so stability is kept with a wide margin.
  const total = Math.max(damping, LEAST_DAMPING * implicit, implicit - mass / (4 * seconds));
  return { frequencyHz: omega / (2 * Math.PI), dampingRatio: (total - implicit) / (2 * mass * omega) };
}
