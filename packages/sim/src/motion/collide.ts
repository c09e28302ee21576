import { ROUNDING } from '../bodies/straddle.ts';
import { solveOnFlatWalls } from '../engine/flat-walls.ts';
import { solveShove } from '../engine/shove.ts';
import { solve } from '../engine/solver.ts';
import type { SolvedContact } from '../engine/solver-input.ts';
import { clampToWall } from '../engine/wall-clamp.ts';
import { mirrored } from '../level/surfaces.ts';
import type { Wall } from '../level/wall.ts';
import { boxAround } from '../maths/box.ts';
import { invert, mapVector } from '../maths/transform.ts';
import { dot, length, times, unit, type Vec, ZERO } from '../maths/vec.ts';
import type { Contact } from '../model/body.ts';
import type { World } from '../model/world.ts';
import { heightOver, unmapVelocity } from '../portals/portal.ts';
import { spend } from '../work.ts';
import { GroupInput, hides, keyOf } from './group-input.ts';
import { type BodyInstance, rejoin } from './instances.ts';
import { type MovingBody, wallsNear } from './moving-body.ts';

/** What became of a body that touched something, or is jointed. */
export interface Outcome {
  /** Where it hit a wall in mid-step, if it did. */
  readonly stoppedAt: Vec | null;
}

/**
 * Moves a group through `seconds` of contact with walls and each other, at the velocities that they have now. The result
 * has null for each moving body that touched nothing: it is left as it was, to be flown exactly.
 */
export function collide(world: World, group: readonly MovingBody[], seconds: number): (Outcome | null)[] {
  const input = new GroupInput(world, group, seconds);
  const touches = solveOnFlatWalls(input) ?? solveShove(input) ?? solve(input);

  for (const { element, load } of input.jointConstraints) world.loads[element] = load;
  let first = 0;
  return group.map((moving) => {
    const { body, straddled } = moving;
    const own = input.solverBodies[first] as BodyInstance;
    const instances = straddled.length === 0 ? [own] : input.solverBodies.slice(first, first + 1 + straddled.length);
    first += instances.length;
    if (!noteTouches(world, moving, touches) && !body.build.isJointed) return null;
    const start = body.position;
    rejoin(body, instances, seconds);
    if (instances.length > 1) keepOutOfWalls(world, own, start, seconds);
    return own;
  });
}

/** The solver kept each instance out of its own walls, but the body has since taken some of its clones' motion. */
function keepOutOfWalls(world: World, own: BodyInstance, start: Vec, seconds: number): void {
  const { body } = own.moving;
  own.position = body.position;
  for (const wall of wallsNear(world, own.moving, null, boxAround(start, body.position, own.radius))) {
    if (!own.mouths.some((mouth) => hides(mouth, wall))) clampToWall(own, start, wall, seconds);
  }
  body.position = own.position;
}

/** Keeps a moving body's contact forces for the next solve, and tells the world what pushed it. Returns whether anything did. */
function noteTouches(world: World, moving: MovingBody, touches: readonly SolvedContact<BodyInstance>[]): boolean {
  const { body } = moving;
  const contacts: Contact[] = [];
  const pushesBefore = world.pushes.length;
  spend(touches.length);
  for (const touch of touches) {
    if (touch.solverBody.moving !== moving && (touch.against as Partial<BodyInstance>).moving !== moving) continue;
    const { solverBody, against, normal, surface, forces } = touch;
    const other = 'moving' in against ? against : null;
    if (solverBody.moving === moving) {
      contacts.push({ piece: solverBody.key, against: keyOf(against), forces });
      const by = other?.moving.body ?? null;
      const felt = solverBody.via?.link.flips ? mirrored(surface) : surface;
      const mayBeRim = !('moving' in against) && isRimOrFloor(solverBody, against);
      const velocity = 'moving' in against ? undefined : velocityOfWall(solverBody, against);
      world.pushes.push({ body, by, normal: seenFromCentre(solverBody, normal), surface: felt, mayBeRim, velocity });
      if (surface.bounce > 0)
        world.state.events.push({ type: 'bounce', body: body.id, speed: dot(solverBody.velocity, normal) });
    } else if (other) {
      world.pushes.push({
        body,
        by: solverBody.moving.body,
        normal: seenFromCentre(other, times(normal, -1)),
        surface,
        mayBeRim: false,
        velocity: undefined,
      });
    }
  }
  body.contacts = contacts;
  return world.pushes.length > pushesBefore;
}

/** Whether a wall can have a portal on it and, for a clone, lies in the plane of the mouth that it sticks out of. */
function isRimOrFloor({ via }: BodyInstance, { key, from, to, velocity }: Wall): boolean {
  return (
    (key >= 0 || velocity !== undefined) &&
    (via === null || [from, to].every((end) => heightOver(via.link.exit, end) < ROUNDING))
  );
}

function velocityOfWall({ via }: BodyInstance, { velocity }: Wall): Vec | undefined {
  const seen = via && (velocity || via.link.motion) ? unmapVelocity(via.link, velocity ?? ZERO) : velocity;
  return seen && length(seen) > 0 ? seen : undefined;
}

function seenFromCentre({ via }: BodyInstance, normal: Vec): Vec {
  return via ? unit(mapVector(invert(via.link.transform), normal)) : normal;
}
