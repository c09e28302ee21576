import { ORDINARY } from '../level/surfaces.ts';
import type { Wall } from '../level/wall.ts';
import { boxAround, encloses } from '../maths/box.ts';
import { addTimes, distance, times, type Vec, vec } from '../maths/vec.ts';
import { TwinJoint } from './clone-joint.ts';
import { type Actor, type Meeting, needsSweep, reachOf, touchesOf, warmStart } from './contact-pair.ts';
import { frictionBetween, slipAt } from './friction.ts';
import {
  createContact,
  dropContactsAndJoints,
  findTouching,
  type Listener,
  labelContact,
  meetingOf,
  scaleMass,
  solvedNormal,
  stepAfresh,
  sweepOf,
} from './internals.ts';
import { makeJoint, type Pin } from './joints.ts';
import { type Bearing, MAX_MASS_RATIO, weighUp } from './mass-scaling.ts';
import { type Body, type Contact, type Fixture, Settings, SKIN, type WorldManifold } from './planck.ts';
import { Pad } from './scratch-world.ts';
import type { Piece } from './solver-body.ts';
import type { Collision, Touch } from './solver-input.ts';
import { backstop } from './wall-clamp.ts';

/** Box2D's advised numbers of solver passes. */
const VELOCITY_PASSES = 8;
const POSITION_PASSES = 3;

/** Metres added to a search for walls, so that the solver's small nudges seldom call for another. */
const SEARCH_MARGIN = 0.1;

/** One step of planck, from poses that are written in to poses that are read out. */
class Solve<P extends Piece> implements Listener {
  private readonly actors: Actor<P>[];
  private readonly meetings: Meeting<P>[] = [];
  /** Kilograms. */
  private readonly heaviest: number;
  private sweeping = false;

  constructor(
    private readonly pad: Pad,
    private readonly collision: Collision<P>,
  ) {
    this.heaviest = collision.pieces.reduce((most, { mass }) => Math.max(most, mass), 0);
    const fixtures = pad.standIns.cast(collision.pieces);
    this.actors = collision.pieces.map((piece, index) => ({
      piece,
      fixture: fixtures[index] as Fixture,
      start: piece.position,
      searched: null,
    }));
  }

  run(): Touch<P>[] {
    const { world } = this.pad;
    const { ties, couplings, seconds } = this.collision;
    const made = couplings.map(({ rule, ends, load }) => {
      const pins = ends.map(({ piece, at }) => ({ body: this.bodyOf(piece), at }));
      return makeJoint(rule, pins[0] as Pin, pins[1] as Pin, load, seconds);
    });
    for (const { joint } of made) world.createJoint(joint);
    for (const { original, clone, transform } of ties) {
      world.createJoint(new TwinJoint(this.bodyOf(original), this.bodyOf(clone), transform));
    }
    this.findPairs();
    this.findWalls();
    if (this.actors.some(({ piece }) => piece.mass * MAX_MASS_RATIO < this.heaviest)) this.weighUpTrapped();
    Settings.velocityThreshold = this.collision.slowestBounce;

    // Each pass carries a push one body further, so one or two bodies need fewer than a pile.
    const passes =
      made.length + ties.length > 0 ? VELOCITY_PASSES : Math.min(VELOCITY_PASSES, 2 + 2 * this.actors.length);
    stepAfresh(world, seconds, passes, POSITION_PASSES);

    for (const { piece, fixture } of this.actors) {
      const body = fixture.getBody();
      piece.position = vec(body.getWorldCenter().x, body.getWorldCenter().y);
      piece.velocity = vec(body.getLinearVelocity().x, body.getLinearVelocity().y);
      piece.angle = body.getAngle();
      piece.spin = body.getAngularVelocity();
    }
    for (const { piece, against, actor } of this.meetings) {
      if (!('outline' in against)) backstop(piece, actor.start, against);
    }
    couplings.forEach((coupling, index) => {
      coupling.load = made[index]?.load() ?? coupling.load;
    });
    const touches = touchesOf(this.meetings, seconds);
    dropContactsAndJoints(world);
    return touches;
  }

  /** planck has moved the pieces, and may go on to sweep them against whatever walls are found now. */
  onMoved(): void {
    this.findWalls();
    if (this.sweeping) return;
    this.sweeping = true;
    this.pad.world.setContinuousPhysics(this.meetings.some(needsSweep));
  }

  onPreSolve(contact: Contact): void {
    const meeting = meetingOf<Meeting<P>>(contact);
    if (!this.collision.counts(meeting, () => this.pointsOf(contact))) {
      contact.setEnabled(false);
    } else if (!meeting.warmed) {
      meeting.warmed = true;
      const forces = this.collision.lastForces(meeting);
      const other = 'outline' in meeting.against ? meeting.against : null;
      contact.setFriction(
        frictionBetween(meeting.piece, other, meeting.surface, () =>
          slipAt(contact, this.pad.manifold, forces[0]?.tangent ?? 0),
        ),
      );
      warmStart(contact, forces, this.collision.seconds, this.heaviest);
    }
  }

  onPostSolve(contact: Contact): void {
    const meeting = meetingOf<Meeting<P>>(contact);
    meeting.normal = solvedNormal(contact, meeting.way);
    if (!this.sweeping) return;
    const { c0 } = sweepOf(meeting.actor.fixture.getBody());
    meeting.piece.stoppedAt = vec(c0.x, c0.y);
  }

  private weighUpTrapped(): void {
    const bearings: Bearing<P>[] = [];
    findTouching(this.pad.world);
    for (const { piece, against, contact, way } of this.meetings) {
      if (!contact.isTouching() || !contact.isEnabled()) continue;
      const { x, y } = times((contact.getWorldManifold(this.pad.manifold) as WorldManifold).normal, way);
      const by = 'outline' in against ? against : null;
      bearings.push({ piece, by, normal: vec(x, y) });
      if (by) bearings.push({ piece: by, by: piece, normal: vec(-x, -y) });
    }
    for (const { rule, ends } of this.collision.couplings) {
      for (const [end, { piece }] of rule.type === 'spring' ? [] : ends.entries()) {
        if (piece) bearings.push({ piece, by: ends[1 - end]?.piece ?? null, normal: null });
      }
    }
    for (const [piece, factor] of weighUp(bearings, this.collision.ties)) {
      scaleMass(this.bodyOf(piece), factor);
    }
  }

  private findPairs(): void {
    const { actors } = this;
    actors.forEach((actor, index) => {
      for (let later = index + 1; later < actors.length; later++) {
        const { piece, fixture } = actors[later] as Actor<P>;
        const isNear = distance(actor.piece.position, piece.position) <= reachOf(actor.piece) + reachOf(piece);
        if (isNear && this.collision.mayTouch(actor.piece, piece)) this.meet(actor, piece, fixture);
      }
    });
  }

  private findWalls(): void {
    for (const actor of this.actors) {
      const { piece, searched } = actor;
      const { c0, c } = sweepOf(actor.fixture.getBody());
      const reach = reachOf(piece) + SKIN;
      if (searched && encloses(searched, boxAround(c0, c, reach))) continue;
      // The first search covers where the piece is heading, which usually saves a second.
      const end = searched ? c : addTimes(c, piece.velocity, this.collision.seconds);
      actor.searched = boxAround(c0, end, reach + SEARCH_MARGIN);
      for (const wall of this.collision.wallsNear(piece, actor.searched)) {
        this.meet(actor, wall, this.pad.standIns.edgeFor(wall));
      }
    }
  }

  private meet(actor: Actor<P>, against: P | Wall, fixture: Fixture): void {
    const { piece } = actor;
    const contact = createContact(this.pad.world, fixture, actor.fixture);
    if (contact === null) return;
    const surface = 'outline' in against ? ORDINARY : this.collision.surfaceOf(piece, against);
    contact.setRestitution(Math.max(piece.restitution, 'outline' in against ? against.restitution : surface.bounce));
    contact.setTangentSpeed(surface.drift);
    const way = contact.getFixtureB() === actor.fixture ? 1 : -1;
    const meeting: Meeting<P> = { piece, against, actor, contact, surface, way, warmed: false, normal: null };
    this.meetings.push(meeting);
    labelContact(contact, meeting);
  }

  private pointsOf(contact: Contact): Vec[] {
    const { points, pointCount } = contact.getWorldManifold(this.pad.manifold) as WorldManifold;
    return points.slice(0, pointCount);
  }

  /** Null stands for the level. */
  private bodyOf(piece: P | null): Body {
    return this.actors.find((actor) => actor.piece === piece)?.fixture.getBody() ?? this.pad.standIns.ground;
  }
}

let cleanPad: Pad | null = null;

/** Moves the pieces through one step of contact, friction and ties, with no gravity. It overwrites their motion. */
export function solve<P extends Piece>(collision: Collision<P>): Touch<P>[] {
  // The pad is handed back only after a clean run: a throw would leave it locked, for every room in the process.
  const pad = cleanPad ?? new Pad();
  cleanPad = null;
  const current = new Solve(pad, collision);
  pad.listener = current;
  const touches = current.run();
  pad.listener = null;
  cleanPad = pad;
  return touches;
}
