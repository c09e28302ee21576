import { ORDINARY } from '../level/surfaces.ts';
import type { Wall } from '../level/wall.ts';
import { boxAround, encloses } from '../maths/box.ts';
import { addTimes, distance, times, type Vec, vec } from '../maths/vec.ts';
import { spend } from '../work.ts';
import { CloneJoint } from './clone-joint.ts';
import { type Binding, type ContactPair, needsSweep, reachOf, solvedContactsOf, warmStart } from './contact-pair.ts';
import { frictionBetween, slipAt } from './friction.ts';
import {
  createContact,
  dropContactsAndJoints,
  findTouching,
  type Listener,
  pairOfContact,
  scaleMass,
  setContactPair,
  solvedNormal,
  stepAfresh,
  sweepOf,
} from './internals.ts';
import { makeJoint, type Pin } from './joints.ts';
import { MAX_MASS_RATIO, massFactorsOf, type Pressure } from './mass-scaling.ts';
import { type Body, type Contact, type Fixture, Settings, SKIN, type WorldManifold } from './planck.ts';
import { ScratchWorld } from './scratch-world.ts';
import type { SolverBody } from './solver-body.ts';
import type { SolvedContact, SolverInput } from './solver-input.ts';
import { clampToWall } from './wall-clamp.ts';

/** Box2D's advised numbers of solver passes. */
const VELOCITY_PASSES = 8;
const POSITION_PASSES = 3;

/** Metres added to a search for walls, so that the solver's small nudges seldom call for another. */
const SEARCH_MARGIN = 0.1;

/** Units of work for solving a joint or a contact, and for looking at a contact in a sweep. */
const SOLVE_UNITS = { joint: 400, contact: 400, sweep: 20 };

/** One step of planck, from poses that are written in to poses that are read out. */
class Solve<P extends SolverBody> implements Listener {
  private readonly bindings: Binding<P>[];
  private readonly pairs: ContactPair<P>[] = [];
  /** Kilograms. */
  private readonly heaviest: number;
  private sweeping = false;

  constructor(
    private readonly scratch: ScratchWorld,
    private readonly input: SolverInput<P>,
  ) {
    this.heaviest = input.solverBodies.reduce((most, { mass }) => Math.max(most, mass), 0);
    const fixtures = scratch.pool.assign(input.solverBodies);
    this.bindings = input.solverBodies.map((solverBody, index) => ({
      solverBody,
      fixture: fixtures[index] as Fixture,
      start: solverBody.position,
      reach: reachOf(solverBody),
      searched: null,
    }));
  }

  run(): SolvedContact<P>[] {
    const { world } = this.scratch;
    const { cloneConstraints, jointConstraints, seconds } = this.input;
    const bodies = this.bindings.length;
    spend((SOLVE_UNITS.joint + bodies) * (jointConstraints.length + cloneConstraints.length) + bodies * bodies);
    const made = jointConstraints.map(({ rule, ends, load }) => {
      const pins = ends.map(({ solverBody, at }) => ({ body: this.bodyOf(solverBody), at }));
      return makeJoint(rule, pins[0] as Pin, pins[1] as Pin, load, seconds);
    });
    for (const { joint } of made) world.createJoint(joint);
    for (const { original, clone, transform, drift } of cloneConstraints) {
      world.createJoint(new CloneJoint(this.bodyOf(original), this.bodyOf(clone), transform, drift, seconds));
    }
    this.findPairs();
    this.findWalls();
    if (this.bindings.some(({ solverBody }) => solverBody.mass * MAX_MASS_RATIO < this.heaviest))
      this.scaleTrappedMasses();
    Settings.velocityThreshold = this.input.slowestBounce;

    // Each pass carries a push one body further, so one or two bodies need fewer than a pile.
    const passes =
      made.length + cloneConstraints.length > 0
        ? VELOCITY_PASSES
        : Math.min(VELOCITY_PASSES, 2 + 2 * this.bindings.length);
    stepAfresh(world, seconds, passes, POSITION_PASSES);

    for (const { solverBody, fixture } of this.bindings) {
      const body = fixture.getBody();
      solverBody.position = vec(body.getWorldCenter().x, body.getWorldCenter().y);
      solverBody.velocity = vec(body.getLinearVelocity().x, body.getLinearVelocity().y);
      solverBody.angle = body.getAngle();
      solverBody.spin = body.getAngularVelocity();
    }
    for (const { solverBody, against, binding } of this.pairs) {
      if (!('outline' in against)) clampToWall(solverBody, binding.start, against, seconds);
    }
    jointConstraints.forEach((jointConstraint, index) => {
      jointConstraint.load = made[index]?.load() ?? jointConstraint.load;
    });
    const touches = solvedContactsOf(this.pairs, seconds);
    dropContactsAndJoints(world);
    return touches;
  }

  /** planck has moved the bodies, and may go on to sweep them against whatever walls are found now. */
  onMoved(): void {
    // It is called again after each hit in a sweep, which has gone through every contact.
    spend(SOLVE_UNITS.sweep * this.pairs.length + this.bindings.length);
    this.findWalls();
    if (this.sweeping) return;
    this.sweeping = true;
    this.scratch.world.setContinuousPhysics(this.pairs.some((pair) => needsSweep(pair, this.input.seconds)));
  }

  onPreSolve(contact: Contact): void {
    const pair = pairOfContact<ContactPair<P>>(contact);
    if (!this.input.counts(pair, () => this.pointsOf(contact))) {
      contact.setEnabled(false);
    } else if (!pair.warmed) {
      pair.warmed = true;
      const forces = this.input.lastForces(pair);
      const other = 'outline' in pair.against ? pair.against : null;
      contact.setFriction(
        frictionBetween(pair.solverBody, other, pair.surface, () =>
          slipAt(contact, this.scratch.manifold, forces[0]?.tangent ?? 0),
        ),
      );
      warmStart(contact, forces, this.input.seconds, this.heaviest);
    }
  }

  onPostSolve(contact: Contact): void {
    const pair = pairOfContact<ContactPair<P>>(contact);
    pair.normal = solvedNormal(contact, pair.way);
    if (!this.sweeping) return;
    const { c0 } = sweepOf(pair.binding.fixture.getBody());
    pair.solverBody.stoppedAt = vec(c0.x, c0.y);
  }

  private scaleTrappedMasses(): void {
    const pressures: Pressure<P>[] = [];
    findTouching(this.scratch.world);
    for (const { solverBody, against, contact, way } of this.pairs) {
      if (!contact.isTouching() || !contact.isEnabled()) continue;
      const { x, y } = times((contact.getWorldManifold(this.scratch.manifold) as WorldManifold).normal, way);
      const by = 'outline' in against ? against : null;
      pressures.push({ solverBody, by, normal: vec(x, y) });
      if (by) pressures.push({ solverBody: by, by: solverBody, normal: vec(-x, -y) });
    }
    for (const { rule, ends } of this.input.jointConstraints) {
      for (const [end, { solverBody }] of rule.type === 'spring' ? [] : ends.entries()) {
        if (solverBody) pressures.push({ solverBody, by: ends[1 - end]?.solverBody ?? null, normal: null });
      }
    }
    for (const [solverBody, factor] of massFactorsOf(pressures, this.input.cloneConstraints)) {
      scaleMass(this.bodyOf(solverBody), factor);
    }
  }

  private findPairs(): void {
    const { bindings } = this;
    for (let index = 0; index < bindings.length; index++) {
      const binding = bindings[index] as Binding<P>;
      for (let later = index + 1; later < bindings.length; later++) {
        const { solverBody, fixture, start, reach } = bindings[later] as Binding<P>;
        const most = binding.reach + reach;
        if (Math.abs(start.x - binding.start.x) > most || distance(start, binding.start) > most) continue;
        if (this.input.mayTouch(binding.solverBody, solverBody)) this.addPair(binding, solverBody, fixture);
      }
    }
  }

  private findWalls(): void {
    for (const binding of this.bindings) {
      const { solverBody, searched } = binding;
      const { c0, c } = sweepOf(binding.fixture.getBody());
      const reach = binding.reach + SKIN;
      if (searched && encloses(searched, boxAround(c0, c, reach))) continue;
      // The first search covers where the body is heading, which usually saves a second.
      const end = searched ? c : addTimes(c, solverBody.velocity, this.input.seconds);
      binding.searched = boxAround(c0, end, reach + SEARCH_MARGIN);
      for (const wall of this.input.wallsNear(solverBody, binding.searched)) {
        this.addPair(binding, wall, this.scratch.pool.edgeFor(wall, searched ? this.input.seconds : 0));
      }
    }
  }

  private addPair(binding: Binding<P>, against: P | Wall, fixture: Fixture): void {
    const { solverBody } = binding;
    spend(SOLVE_UNITS.contact + this.bindings.length);
    const contact = createContact(this.scratch.world, fixture, binding.fixture);
    if (contact === null) return;
    const surface = 'outline' in against ? ORDINARY : this.input.surfaceOf(solverBody, against);
    contact.setRestitution(
      Math.max(solverBody.restitution, 'outline' in against ? against.restitution : surface.bounce),
    );
    contact.setTangentSpeed(surface.drift);
    const way = contact.getFixtureB() === binding.fixture ? 1 : -1;
    const pair: ContactPair<P> = { solverBody, against, binding, contact, surface, way, warmed: false, normal: null };
    this.pairs.push(pair);
    setContactPair(contact, pair);
  }

  private pointsOf(contact: Contact): Vec[] {
    const { points, pointCount } = contact.getWorldManifold(this.scratch.manifold) as WorldManifold;
    return points.slice(0, pointCount);
  }

  /** Null gives the ground body, which represents the level. */
  private bodyOf(solverBody: P | null): Body {
    return (
      this.bindings.find((binding) => binding.solverBody === solverBody)?.fixture.getBody() ?? this.scratch.pool.ground
    );
  }
}

let idleScratch: ScratchWorld | null = null;

/** Moves the bodies through one step of contact, friction and joints, with no gravity. It overwrites their motion. */
export function solve<P extends SolverBody>(input: SolverInput<P>): SolvedContact<P>[] {
  // The world is reused only after a clean run: a throw would leave it locked, for every room in the process.
  const scratch = idleScratch ?? new ScratchWorld();
  idleScratch = null;
  const current = new Solve(scratch, input);
  scratch.listener = current;
  const touches = current.run();
  scratch.listener = null;
  idleScratch = scratch;
  return touches;
}
