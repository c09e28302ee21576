import type { Wall } from '../level/wall.ts';
import { type Box, boxAround, encloses } from '../maths/box.ts';
import { addTimes, distance, dot, sub, type Vec, vec } from '../maths/vec.ts';
import { backstop } from './backstop.ts';
import { frictionBetween, slipAt } from './grain.ts';
import {
  createContact,
  dropContactsAndJoints,
  insideBody,
  type Listener,
  labelContact,
  meetingOf,
  solvedNormal,
  stepAfresh,
  takeOver,
} from './internals.ts';
import { makeJoint, type Pin } from './joints.ts';
import type { Coupling, Piece, Tie } from './piece.ts';
import { type Body, type Contact, type Fixture, type ManifoldPoint, SKIN, World, WorldManifold } from './planck.ts';
import { StandIns } from './stand-ins.ts';
import { TwinJoint } from './twin-joint.ts';

/** The force at one contact point, in newtons. Fed back into the next solve, it is what lets a stack stand still. */
export interface Force {
  /** planck's number for the corner and side that meet there. */
  readonly feature: number;
  readonly normal: number;
  readonly tangent: number;
}

/** A piece and something that it may hit. */
export interface Encounter<P extends Piece> {
  readonly piece: P;
  readonly against: P | Wall;
}

export interface Touch<P extends Piece> extends Encounter<P> {
  /** The way that `piece` is pushed. */
  readonly normal: Vec;
  readonly forces: readonly Force[];
}

/** Pieces that may touch, and all that the solver needs to know about their surroundings. */
export interface Collision<P extends Piece> {
  readonly seconds: number;
  readonly pieces: readonly P[];
  readonly ties: readonly Tie<P>[];
  readonly couplings: readonly Coupling<P>[];
  mayTouch(a: P, b: P): boolean;
  wallsNear(piece: P, box: Box): readonly Wall[];
  /** Whether a touch is real. Its points are worked out only on request. */
  counts(encounter: Encounter<P>, points: () => readonly Vec[]): boolean;
  lastForces(encounter: Encounter<P>): readonly Force[];
}

/** Box2D's advised numbers of solver passes. */
const VELOCITY_PASSES = 8;
const POSITION_PASSES = 3;

/**
 * m/s. A contact that would change its piece's speed by more than this in one step starts cold. No pile is that heavy, but
 * the forces in a rough wedge feed on themselves, and would treble every tick until the solver overflowed.
 */
const MAX_WARM_START = 300;

/** Metres added to a search for walls, so that the solver's small nudges seldom call for another. */
const SEARCH_MARGIN = 0.1;

/** Metres that a piece may close on a wall that it already touches without being swept. The solver eases out this much. */
const UNSWEPT = SKIN;

/** A piece, and the planck fixture that plays it. */
interface Actor<P extends Piece> {
  readonly piece: P;
  readonly fixture: Fixture;
  readonly start: Vec;
  /** Where walls have been looked for. */
  searched: Box | null;
}

interface Meeting<P extends Piece> extends Encounter<P> {
  readonly actor: Actor<P>;
  readonly contact: Contact;
  warmed: boolean;
  normal: Vec | null;
}

/** One step of planck, from poses that are written in to poses that are read out. */
class Solve<P extends Piece> implements Listener {
  private readonly actors: Actor<P>[];
  private readonly meetings: Meeting<P>[] = [];
  private sweeping = false;

  constructor(
    private readonly pad: Pad,
    private readonly collision: Collision<P>,
  ) {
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
    const touches = this.readTouches();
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
        frictionBetween(meeting.piece, other, () => slipAt(contact, this.pad.manifold, forces[0]?.tangent ?? 0)),
      );
      const { points, pointCount } = contact.getManifold();
      for (let index = 0; index < pointCount; index++) {
        const point = points[index] as ManifoldPoint;
        const force = forces.find(({ feature }) => feature === point.id.key);
        const impulse = (force?.normal ?? 0) * this.collision.seconds;
        const seconds = impulse < MAX_WARM_START * meeting.piece.mass ? this.collision.seconds : 0;
        point.normalImpulse = (force?.normal ?? 0) * seconds;
        point.tangentImpulse = (force?.tangent ?? 0) * seconds;
      }
    }
  }

  onPostSolve(contact: Contact): void {
    const meeting = meetingOf<Meeting<P>>(contact);
    meeting.normal = solvedNormal(contact);
    if (!this.sweeping) return;
    const { c0 } = insideBody(meeting.actor.fixture.getBody()).m_sweep;
    meeting.piece.stoppedAt = vec(c0.x, c0.y);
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
      const { c0, c } = insideBody(actor.fixture.getBody()).m_sweep;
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
    // planck's normal points from the first fixture to the second.
    const contact = createContact(this.pad.world, fixture, actor.fixture);
    if (contact === null) return;
    contact.setRestitution(Math.max(piece.restitution, 'outline' in against ? against.restitution : 0));
    const meeting = { piece, against, actor, contact, warmed: false, normal: null };
    this.meetings.push(meeting);
    labelContact(contact, meeting);
  }

  private readTouches(): Touch<P>[] {
    const touches: Touch<P>[] = [];
    const { seconds } = this.collision;
    for (const { contact, piece, against, normal } of this.meetings) {
      if (normal === null) continue;
      const { points, pointCount } = contact.getManifold();
      const forces: Force[] = [];
      for (let index = 0; index < pointCount; index++) {
        const { id, normalImpulse, tangentImpulse } = points[index] as ManifoldPoint;
        forces.push({ feature: id.key, normal: normalImpulse / seconds, tangent: tangentImpulse / seconds });
      }
      touches.push({ piece, against, normal, forces });
    }
    return touches;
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

const reachOf = ({ radius, outline }: Piece): number => radius * outline.reach + SKIN;

/** Sweeping costs as much as solving, and has nothing to find where a piece only rests or slides. */
function needsSweep({ piece, against, actor, normal }: Meeting<Piece>): boolean {
  if ('outline' in against) return false;
  if (normal === null) return true;
  const { c0, c, a0, a } = insideBody(actor.fixture.getBody()).m_sweep;
  return Math.abs(a - a0) * reachOf(piece) - dot(sub(c, c0), normal) > UNSWEPT;
}

/** The planck world. It is a scratch pad: between solves it holds nothing that can affect the next. */
class Pad {
  readonly world = new World({ gravity: { x: 0, y: 0 }, allowSleep: false });
  readonly manifold = new WorldManifold();
  readonly standIns: StandIns;
  listener: Listener | null = null;

  constructor() {
    takeOver(this.world, () => this.listener as Listener);
    this.standIns = new StandIns(this.world);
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
