// What the solver is told about a group of bodies: their instances and joints, and which walls and contacts are real.

import { ROUNDING } from '../bodies/straddle.ts';
import { SKIN } from '../engine/planck.ts';
import type { CloneConstraint, JointConstraint } from '../engine/solver-body.ts';
import type { CandidatePair, Force, SolverInput } from '../engine/solver-input.ts';
import type { Surface } from '../level/surfaces.ts';
import { heightOverWall, type Wall } from '../level/wall.ts';
import type { Box } from '../maths/box.ts';
import type { Vec } from '../maths/vec.ts';
import type { ElementStatus } from '../model/element.ts';
import { holderOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { driftOf } from '../portals/moving.ts';
import { heightOver, type Mouth } from '../portals/portal.ts';
import { slowestBounce } from './bounce.ts';
import { type BodyInstance, instanceOf } from './instances.ts';
import { type MovingBody, wallsNear } from './moving-body.ts';
import { bridgesFor, surfaceFor, withSlopedRims } from './special-walls.ts';

/** Metres behind a mouth that a contact point may lie and still be real. Points sit inside the skin, not on it. */
const CONTACT_DEPTH = 3 * SKIN;

type ElementJoint = JointConstraint<BodyInstance> & { readonly element: number };

const NO_FORCES: readonly Force[] = [];

export class GroupInput implements SolverInput<BodyInstance> {
  /** Each body's own instance, and then its clones. */
  readonly solverBodies: BodyInstance[] = [];
  readonly cloneConstraints: CloneConstraint<BodyInstance>[] = [];
  readonly jointConstraints: readonly ElementJoint[];
  readonly slowestBounce: number;

  constructor(
    private readonly world: World,
    group: readonly MovingBody[],
    readonly seconds: number,
  ) {
    let isJointed = false;
    let slowest = 0;
    for (const moving of group) {
      this.addInstances(moving);
      isJointed ||= moving.body.build.isJointed;
      slowest = Math.max(slowest, slowestBounce(world, moving.body, seconds));
    }
    this.jointConstraints = isJointed ? jointConstraintsOf(world, this.solverBodies) : [];
    this.slowestBounce = slowest;
  }

  mayTouch({ moving: { body: a } }: BodyInstance, { moving: { body: b } }: BodyInstance): boolean {
    // Only a plank is long enough to meet its own clone. A cube is close to its clone only behind the portal.
    if (a === b) return a.build.aspect > 1;
    // A robot that could stand on what it holds could lift itself.
    const { state } = this.world;
    return holderOf(state, a)?.seat !== b.id && holderOf(state, b)?.seat !== a.id;
  }

  wallsNear(instance: BodyInstance, box: Box): readonly Wall[] {
    const { world } = this;
    let walls = wallsNear(world, instance.moving, instance.via, box);
    if (world.bridges.length > 0) walls.push(...bridgesFor(world, instance, box));
    if (!walls.every((wall) => canMeet(instance, wall))) walls = walls.filter((wall) => canMeet(instance, wall));
    if (instance.outline.isRound) for (const mouth of instance.mouths) walls = withSlopedRims(instance, mouth, walls);
    return walls;
  }

  surfaceOf(instance: BodyInstance, wall: Wall): Surface {
    return surfaceFor(this.world, instance, wall);
  }

  counts({ solverBody, against }: CandidatePair<BodyInstance>, points: () => readonly Vec[]): boolean {
    if (solverBody.mouths.length === 0 && !('moving' in against && against.mouths.length > 0)) return true;
    const mouths =
      'moving' in against
        ? [...solverBody.mouths, ...against.mouths]
        : solverBody.mouths.filter((mouth) => isBehind(mouth, against.from) || isBehind(mouth, against.to));
    if (mouths.length === 0) return true;
    return points().some((point) => mouths.every((mouth) => heightOver(mouth, point) > -CONTACT_DEPTH));
  }

  lastForces({ solverBody, against }: CandidatePair<BodyInstance>): readonly Force[] {
    const key = keyOf(against);
    for (const old of solverBody.moving.body.contacts) {
      if (old.piece === solverBody.key && old.against === key) return old.forces;
    }
    return NO_FORCES;
  }

  private addInstances(moving: MovingBody): void {
    // A held body slides along whatever it is pressed against, or the grip's own force would pin it there.
    const isFrictionless = holderOf(this.world.state, moving.body) !== undefined;
    const original = instanceOf(moving, null, isFrictionless);
    this.solverBodies.push(original);
    for (const via of moving.straddled) {
      const clone = instanceOf(moving, via, isFrictionless);
      this.solverBodies.push(clone);
      this.cloneConstraints.push({ original, clone, transform: via.link.transform, drift: driftOf(via.link) });
    }
  }
}

/** Instances and walls are numbered separately, so the last bit tells which this is. */
export const keyOf = (against: BodyInstance | Wall): number => against.key * 2 + ('moving' in against ? 1 : 0);

function jointConstraintsOf(world: World, solverBodies: readonly BodyInstance[]): ElementJoint[] {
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

const isBehind = (mouth: Mouth, point: Vec): boolean => heightOver(mouth, point) < -ROUNDING;

/**
 * Walls have one side. planck's have two, and round an outside corner it sometimes finds a deep overlap with the back of
 * the next wall, and throws the body out of the world. A clone's centre is in its wall, so its mouth counts as well.
 */
function canMeet({ position, via, mouths }: BodyInstance, wall: Wall): boolean {
  for (const mouth of mouths) if (hides(mouth, wall)) return false;
  return (
    heightOverWall(wall, position) > -ROUNDING || (via !== null && heightOverWall(wall, via.link.exit.at) > -ROUNDING)
  );
}

/** Judged by a wall's ends, not by contact points: otherwise the back of a thin wall blocks the way in. */
export function hides(mouth: Mouth, wall: Wall): boolean {
  const from = heightOver(mouth, wall.from);
  const to = heightOver(mouth, wall.to);
  return Math.max(from, to) < ROUNDING && Math.min(from, to) < -ROUNDING;
}
