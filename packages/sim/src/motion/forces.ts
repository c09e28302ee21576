import { inertiaPerKilogram, innerRadius } from '../bodies/outline.ts';
import { power } from '../maths/exact.ts';
import { add, addTimes, approach, between, length, times, type Vec, ZERO } from '../maths/vec.ts';
import { accelerationScaleOf, type Body, gravityOn, massOf, speedScaleOf } from '../model/body.ts';
import { holderOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { gripOn } from '../player/grip.ts';
import { weightOnFooting } from '../player/walk.ts';

/** All that accelerates a body apart from contact, taken as constant for the next `seconds`. */
export function accelerationOf(world: World, body: Body, seconds: number): Vec {
  const gravity = world.aloft.includes(body) ? ZERO : gravityOn(body, world.level.file.gravity);
  if (body.build.kind === 'robot') return weightOnFooting(world.state, body, gravity);
  const pull = holderOf(world.state, body) ? add(gravity, gripOn(world, body, gravity)) : gravity;
  const { 0: linear, 1: quadratic } = body.build.drag;
  if (linear === 0 && quadratic === 0) return pull;
  // The terms grow with the body so that it takes the same path at any scale or pace.
  const rate = ((linear * speedScaleOf(body) + quadratic * length(body.velocity)) * body.scale) / massOf(body);
  // Drag grows within the substep as the body speeds up. Allowing for that keeps a feather from overshooting, and its
  // terminal speed exact.
  const growth = seconds * (rate + (quadratic * length(body.velocity) * body.scale) / massOf(body));
  return times(addTimes(pull, body.velocity, -rate), 1 / Math.max(1 + growth / 2, growth));
}

/** Radians a second squared, from the body's own torque. Like its falling, this is the same at any scale. */
export function twistOn(body: Body): number {
  const { torque, mass } = body.build;
  return torque === 0
    ? 0
    : ((body.mirrored ? -torque : torque) * body.scale * accelerationScaleOf(body)) / (mass * inertiaPerKilogram(body));
}

/** The share of its weight that holds back a rolling ball. It rolls 11 m from 3 m/s, where it would roll for ever. */
const ROLLING_RESISTANCE = 0.02;

/** Brakes a ball's spin. Friction passes a third of that on to its speed. */
export function resistRolling(body: Body, levelGravity: number, seconds: number): void {
  const braking = (3 * ROLLING_RESISTANCE * levelGravity * accelerationScaleOf(body)) / innerRadius(body);
  body.spin = approach(body.spin, 0, braking * seconds);
}

/** Slows a body to `kept` of its velocity and spin for each second of its own time. Its velocity is counted from `rest`, if given. */
export function damp(body: Body, kept: number, seconds: number, rest?: Vec): void {
  const share = power(kept, seconds * body.pace);
  body.velocity = rest ? between(rest, body.velocity, share) : times(body.velocity, share);
  body.spin *= share;
}
