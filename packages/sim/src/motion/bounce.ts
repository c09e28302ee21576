import { dot, sub, type Vec, withPart } from '../maths/vec.ts';
import type { Body } from '../model/body.ts';
import type { World } from '../model/world.ts';
import { TICK_SECONDS } from '../time.ts';
import type { Arc } from './portal-crossing.ts';

/** m/s at pace 1: about the speed at which a body falls asleep. */
const SLOWEST_BOUNCE = 0.02;

export function hasMetBouncyWall(world: World, body: Body): boolean {
  return world.level.hasSurfaces && world.pushes.some((push) => push.body === body && push.surface.bounce > 0);
}

/** The speed, in m/s, under which a body doesn't bounce. One at rest gains a substep's gravity each time, and must stay. */
export function slowestBounce({ level }: World, body: Body, seconds: number): number {
  return Math.max(SLOWEST_BOUNCE, level.file.gravity * body.scale * (TICK_SECONDS + seconds * body.pace)) * body.pace;
}

/**
 * Corrects a bounce off a wall. The solver uses the speed at mid-substep, wherever the wall is met, which puts the
 * height out by up to a tenth. This uses the speed at the impact instead. `start` is the body's arc at the start of the
 * substep.
 */
export function correctBounce(world: World, body: Body, start: Arc, impact: Vec, seconds: number): void {
  const pushes = world.pushes.filter((push) => push.body === body);
  const push = pushes[0];
  if (push === undefined || pushes.length > 1 || push.by !== null || push.velocity || body.build.isJointed) return;
  const { normal } = push;
  const before = dot(start.velocity, normal);
  const pull = dot(start.acceleration, normal);
  const solverIn = -(before + (pull * seconds) / 2);
  const solverOut = dot(body.velocity, normal);
  if (solverIn < slowestBounce(world, body, seconds) || solverOut <= 0) return;

  const share = solverOut / solverIn;
  const arrivalSquared = before * before + 2 * pull * dot(sub(impact, start.position), normal);
  const nowSquared = share * share * arrivalSquared + 2 * pull * dot(sub(body.position, impact), normal);
  // The second half of the substep's acceleration is added later: see `Body.owed`.
  if (nowSquared > 0) body.velocity = withPart(body.velocity, normal, Math.sqrt(nowSquared) - (pull * seconds) / 2);
}
