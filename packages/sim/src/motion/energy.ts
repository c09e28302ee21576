// A bounce that also rubs, or that two falling bodies share, can come out of the solver with more energy than went in.

import { inertiaPerKilogram } from '../bodies/outline.ts';
import { straddles } from '../bodies/straddle.ts';
import { addTimes, dot, length, sub, times, ZERO } from '../maths/vec.ts';
import { type Body, inertialMassOf } from '../model/body.ts';
import type { World } from '../model/world.ts';
import { slowestBounce } from './bounce.ts';
import type { Arc } from './portal-crossing.ts';

/** A body that the solver has moved, and how it began the substep. */
export interface SolvedBody {
  readonly body: Body;
  readonly start: Arc & { readonly spin: number };
}

/** Takes back any energy that a bounce has added to bodies which have no source of their own. */
export function capEnergy(world: World, solved: readonly SolvedBody[], seconds: number): void {
  const isBounce = solved.some(
    ({ body, start }) => body.build.restitution > 0 && length(start.velocity) > slowestBounce(world, body, seconds),
  );
  if (!isBounce || solved.some(({ body: { build } }) => build.kind === 'robot' || build.isJointed)) return;
  // A moving wall is a source, and so is a moving pair between two bodies.
  const isDriven = ({ body }: SolvedBody): boolean =>
    world.pushes.some((push) => push.body === body && push.velocity) ||
    world.open.some((portal) => portal.link.motion && straddles(body, portal));
  if (world.level.portalPlatforms.length > 0 && solved.some(isDriven)) return;

  const parts = solved.map(({ body, start }) => {
    const mass = inertialMassOf(body);
    const owed = times(start.acceleration, seconds / 2);
    return {
      body,
      start,
      mass,
      owed,
      inertia: mass * inertiaPerKilogram(body),
      velocity: addTimes(body.velocity, owed, 1),
    };
  });
  const sumOf = (of: (part: (typeof parts)[number]) => number): number =>
    parts.reduce((sum, part) => sum + of(part), 0);
  // Away from walls only their motion about each other is slowed, so that momentum is kept.
  const isFree = world.pushes.every(({ body, by }) => by !== null || !solved.some((one) => one.body === body));
  const total = sumOf(({ mass }) => mass);
  const drift = isFree ? parts.reduce((sum, { mass, velocity }) => addTimes(sum, velocity, mass / total), ZERO) : ZERO;

  const gained = sumOf(({ body, start, mass, inertia, velocity }) => {
    const work = 2 * dot(start.acceleration, sub(body.position, start.position));
    return (
      mass * (dot(velocity, velocity) - dot(start.velocity, start.velocity) - work) +
      inertia * (body.spin * body.spin - start.spin * start.spin)
    );
  });
  const spare = sumOf(
    ({ body, mass, inertia, velocity }) =>
      mass * dot(sub(velocity, drift), sub(velocity, drift)) + inertia * body.spin * body.spin,
  );
  if (gained <= 0 || spare === 0) return;
  const share = Math.sqrt(Math.max(0, 1 - gained / spare));
  for (const { body, velocity, owed } of parts) {
    body.velocity = sub(addTimes(drift, sub(velocity, drift), share), owed);
    body.spin *= share;
  }
}
