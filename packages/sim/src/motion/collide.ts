import { ROUNDING } from '../bodies/straddle.ts';
import { solveOnFlatWalls } from '../engine/flat-walls.ts';
import { SKIN } from '../engine/planck.ts';
import { solve } from '../engine/solver.ts';
import type { CloneConstraint, JointConstraint } from '../engine/solver-body.ts';
import type { CandidatePair, Force, SolvedContact, SolverInput } from '../engine/solver-input.ts';
import { clampToWall } from '../engine/wall-clamp.ts';
import { mirrored } from '../level/surfaces.ts';
import { heightOverWall, type Wall } from '../level/wall.ts';
import { boxAround } from '../maths/box.ts';
import { invert, mapVector } from '../maths/transform.ts';
import { dot, length, times, unit, type Vec, ZERO } from '../maths/vec.ts';
import type { Contact } from '../model/body.ts';
import type { ElementStatus } from '../model/element.ts';
import { holderOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { driftOf } from '../portals/moving.ts';
import { heightOver, type Mouth, unmapVelocity } from '../portals/portal.ts';
import { spend } from '../work.ts';
import { slowestBounce } from './bounce.ts';
import { type BodyInstance, instanceOf, rejoin } from './instances.ts';
import { type MovingBody, wallsNear } from './moving-body.ts';
import { bridgesFor, surfaceFor, withSlopedRims } from './special-walls.ts';

/** Metres behind a mouth that a contact point may lie and still be real. Points sit inside the skin, not on it. */
const CONTACT_DEPTH = 3 * SKIN;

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
  const solverBodies: BodyInstance[] = [];
  const cloneConstraints: CloneConstraint<BodyInstance>[] = [];
  const instancesByBody = group.map((moving) => {
    // A held body slides along whatever it is pressed against, or the grip's own force would pin it there.
    const isFrictionless = holderOf(world.state, moving.body) !== undefined;
    const original = instanceOf(moving, null, isFrictionless);
    const instances = [original];
    for (const via of moving.straddled) {
      const clone = instanceOf(moving, via, isFrictionless);
      instances.push(clone);
      cloneConstraints.push({ original, clone, transform: via.link.transform, drift: driftOf(via.link) });
    }
    for (const instance of instances) solverBodies.push(instance);
    return instances;
  });
  const jointConstraints = group.some(({ body }) => body.build.isJointed)
    ? jointConstraintsOf(world, solverBodies)
    : [];

  const input: SolverInput<BodyInstance> = {
    seconds,
    slowestBounce: group.reduce((most, { body }) => Math.max(most, slowestBounce(world, body, seconds)), 0),
    solverBodies,
    cloneConstraints,
    jointConstraints,
    mayTouch: (a, b) => mayTouch(world, a, b),
    wallsNear(instance, box) {
      const walls = wallsNear(world, instance.moving, instance.via, box);
      if (world.bridges.length > 0) walls.push(...bridgesFor(world, instance, box));
      const met = walls.filter((wall) => canMeet(instance, wall));
      return instance.outline.isRound
        ? instance.mouths.reduce((all, mouth) => withSlopedRims(instance, mouth, all), met)
        : met;
    },
    surfaceOf: (instance, wall) => surfaceFor(world, instance, wall),
    counts: isReal,
    lastForces,
  };
  const touches = solveOnFlatWalls(input) ?? solve(input);

  for (const { element, load } of jointConstraints) world.loads[element] = load;
  return instancesByBody.map((instances) => {
    const own = instances[0] as BodyInstance;
    const isTouched = noteTouches(world, own.moving, touches);
    if (!isTouched && !own.moving.body.build.isJointed) return null;
    const { body } = own.moving;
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

function jointConstraintsOf(
  world: World,
  solverBodies: readonly BodyInstance[],
): (JointConstraint<BodyInstance> & { readonly element: number })[] {
  const instanceById = (id: number | null): BodyInstance | null =>
    solverBodies.find(({ moving }) => moving.body.id === id) ?? null;
  return world.level.joints
    .map(({ element, rule, anchors }) => {
      const ends = anchors.map(({ body, at }) => ({ solverBody: instanceById(body), at }));
      const load = world.loads[element] ?? (world.state.statuses[element] as ElementStatus<'rod'>).load;
      return { element, rule, ends, load };
    })
    .filter(({ ends }) => ends.some(({ solverBody }) => solverBody));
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

/** Instances and walls are numbered separately, so the last bit tells which this is. */
const keyOf = (against: BodyInstance | Wall): number => against.key * 2 + ('moving' in against ? 1 : 0);

function lastForces({ solverBody, against }: CandidatePair<BodyInstance>): readonly Force[] {
  const key = keyOf(against);
  for (const old of solverBody.moving.body.contacts) {
    if (old.piece === solverBody.key && old.against === key) return old.forces;
  }
  return [];
}

function mayTouch(world: World, { moving: { body: a } }: BodyInstance, { moving: { body: b } }: BodyInstance): boolean {
  // Only a plank is long enough to meet its own clone. A cube is close to its clone only behind the portal.
  if (a === b) return a.build.aspect > 1;
  // A robot that could stand on what it holds could lift itself.
  return holderOf(world.state, a)?.seat !== b.id && holderOf(world.state, b)?.seat !== a.id;
}

/**
 * Walls have one side. planck's have two, and round an outside corner it sometimes finds a deep overlap with the back of
 * the next wall, and throws the body out of the world. A clone's centre is in its wall, so its mouth counts as well.
 */
function canMeet({ position, via, mouths }: BodyInstance, wall: Wall): boolean {
  const isInFront =
    heightOverWall(wall, position) > -ROUNDING || (via !== null && heightOverWall(wall, via.link.exit.at) > -ROUNDING);
  return isInFront && !mouths.some((mouth) => hides(mouth, wall));
}

/** Judged by a wall's ends, not by contact points: otherwise the back of a thin wall blocks the way in. */
function hides(mouth: Mouth, wall: Wall): boolean {
  const from = heightOver(mouth, wall.from);
  const to = heightOver(mouth, wall.to);
  return Math.max(from, to) < ROUNDING && Math.min(from, to) < -ROUNDING;
}

function isReal({ solverBody, against }: CandidatePair<BodyInstance>, points: () => readonly Vec[]): boolean {
  if (solverBody.mouths.length === 0 && !('moving' in against && against.mouths.length > 0)) return true;
  const mouths =
    'moving' in against
      ? [...solverBody.mouths, ...against.mouths]
      : solverBody.mouths.filter((mouth) =>
          [against.from, against.to].some((end) => heightOver(mouth, end) < -ROUNDING),
        );
  if (mouths.length === 0) return true;
  return points().some((point) => mouths.every((mouth) => heightOver(mouth, point) > -CONTACT_DEPTH));
}
