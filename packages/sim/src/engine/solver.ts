import type { Wall } from '../level/wall.ts';
import { type Box, boxAround, encloses } from '../maths/box.ts';
import { type Vec, vec } from '../maths/vec.ts';
import { frictionBetween, slipAt } from './grain.ts';
import { createContact, dropContacts, insideBody, replaceBroadPhase, stepAfresh } from './internals.ts';
import { makeJoint, type Pin } from './joints.ts';
import type { Coupling, Piece, Tie } from './piece.ts';
import { type Contact, type Fixture, type Joint, SKIN, World, WorldManifold } from './planck.ts';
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

interface Touch<P extends Piece> extends Encounter<P> {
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
  readonly pairs: readonly (readonly [P, P])[];
  wallsNear(piece: P, box: Box): readonly Wall[];
  /** Whether a touch is real. Its points are worked out only on request. */
  counts(encounter: Encounter<P>, points: () => readonly Vec[]): boolean;
  lastForces(encounter: Encounter<P>): readonly Force[];
}

export interface Outcome<P extends Piece> {
  readonly touches: readonly Touch<P>[];
  /** The pieces that continuous collision stopped in mid-step, and where. It ignores ties, so their twins went on. */
  readonly stopped: ReadonlyMap<P, Vec>;
}

/** Box2D's advised numbers of solver passes. */
const VELOCITY_PASSES = 8;
const POSITION_PASSES = 3;

/** Metres added to a search for walls, so that the solver's small nudges seldom call for another. */
const SEARCH_MARGIN = 0.1;

interface Meeting<P extends Piece> extends Encounter<P> {
  warmed: boolean;
  normal: Vec | null;
}

/** One step of planck, from poses that are written in to poses that are read out. */
class Solve<P extends Piece> {
  private readonly fixtures: Map<P, Fixture>;
  private readonly searched = new Map<P, Box>();
  private readonly meetings = new Map<Contact, Meeting<P>>();
  private readonly stopped = new Map<P, Vec>();
  private sweeping = false;

  constructor(
    private readonly pad: Pad,
    private readonly collision: Collision<P>,
  ) {
    const fixtures = pad.standIns.cast(collision.pieces);
    this.fixtures = new Map(collision.pieces.map((piece, index) => [piece, fixtures[index] as Fixture]));
  }

  run(): Outcome<P> {
    const { world } = this.pad;
    const { pieces, pairs, ties, couplings, seconds } = this.collision;
    const made = couplings.map(({ rule, ends, load }) => {
      const pins = ends.map(({ piece, at }) => ({
        body: piece ? this.fixtureOf(piece).getBody() : this.pad.standIns.ground,
        at,
      }));
      return makeJoint(rule, pins[0] as Pin, pins[1] as Pin, load, seconds);
    });
    const joints: Joint[] = ties.map(
      ({ original, clone, transform }) =>
        new TwinJoint(this.fixtureOf(original).getBody(), this.fixtureOf(clone).getBody(), transform),
    );
    joints.push(...made.map(({ joint }) => joint));
    for (const joint of joints) world.createJoint(joint);
    for (const [piece, against] of pairs) this.meet(piece, against);
    this.findWalls();

    stepAfresh(world, seconds, VELOCITY_PASSES, POSITION_PASSES);

    for (const piece of pieces) {
      const body = this.fixtureOf(piece).getBody();
      piece.position = vec(body.getWorldCenter().x, body.getWorldCenter().y);
      piece.velocity = vec(body.getLinearVelocity().x, body.getLinearVelocity().y);
      piece.angle = body.getAngle();
      piece.spin = body.getAngularVelocity();
    }
    for (const [index, coupling] of couplings.entries()) coupling.load = made[index]?.load() ?? coupling.load;
    const touches = this.readTouches();
    dropContacts(world);
    for (const joint of joints) world.destroyJoint(joint);
    return { touches, stopped: this.stopped };
  }

  /** planck has moved the pieces, and goes on to sweep them against whatever walls are found now. */
  onMoved(): void {
    this.sweeping = true;
    this.findWalls();
  }

  onPreSolve(contact: Contact): void {
    const meeting = this.meetings.get(contact) as Meeting<P>;
    if (!this.collision.counts(meeting, () => this.pointsOf(contact))) {
      contact.setEnabled(false);
    } else if (!meeting.warmed) {
      meeting.warmed = true;
      const forces = this.collision.lastForces(meeting);
      const other = 'outline' in meeting.against ? meeting.against : null;
      contact.setFriction(
        frictionBetween(meeting.piece, other, () => slipAt(contact, this.pad.manifold, forces[0]?.tangent ?? 0)),
      );
      for (const point of manifoldPoints(contact)) {
        const force = forces.find(({ feature }) => feature === point.id.key);
        point.normalImpulse = (force?.normal ?? 0) * this.collision.seconds;
        point.tangentImpulse = (force?.tangent ?? 0) * this.collision.seconds;
      }
    }
  }

  onPostSolve(contact: Contact): void {
    const meeting = this.meetings.get(contact) as Meeting<P>;
    const { x, y } = (contact.getWorldManifold(this.pad.manifold) as WorldManifold).normal;
    meeting.normal = vec(x, y);
    if (!this.sweeping) return;
    const { c0 } = insideBody(this.fixtureOf(meeting.piece).getBody()).m_sweep;
    this.stopped.set(meeting.piece, vec(c0.x, c0.y));
  }

  private findWalls(): void {
    for (const [piece, fixture] of this.fixtures) {
      const { c0, c } = insideBody(fixture.getBody()).m_sweep;
      const reach = piece.radius * piece.outline.reach + 2 * SKIN;
      const searched = this.searched.get(piece);
      if (searched && encloses(searched, boxAround(c0, c, reach))) continue;
      const box = boxAround(c0, c, reach + SEARCH_MARGIN);
      this.searched.set(piece, box);
      for (const wall of this.collision.wallsNear(piece, box)) this.meet(piece, wall);
    }
  }

  private meet(piece: P, against: P | Wall): void {
    const { world, standIns } = this.pad;
    const other = 'outline' in against ? against : null;
    const before = world.getContactList();
    // planck's normal points from the first fixture to the second.
    createContact(world, other ? this.fixtureOf(other) : standIns.edgeFor(against as Wall), this.fixtureOf(piece));
    const contact = world.getContactList();
    if (contact === null || contact === before) return;
    contact.setRestitution(Math.max(piece.restitution, other?.restitution ?? 0));
    this.meetings.set(contact, { piece, against, warmed: false, normal: null });
  }

  private readTouches(): Touch<P>[] {
    const touches: Touch<P>[] = [];
    for (const [contact, { piece, against, normal }] of this.meetings) {
      if (normal === null) continue;
      const forces = manifoldPoints(contact).map((point) => ({
        feature: point.id.key,
        normal: point.normalImpulse / this.collision.seconds,
        tangent: point.tangentImpulse / this.collision.seconds,
      }));
      touches.push({ piece, against, normal, forces });
    }
    return touches;
  }

  private pointsOf(contact: Contact): Vec[] {
    const { points, pointCount } = contact.getWorldManifold(this.pad.manifold) as WorldManifold;
    return points.slice(0, pointCount);
  }

  private fixtureOf(piece: P): Fixture {
    return this.fixtures.get(piece) as Fixture;
  }
}

function manifoldPoints(contact: Contact): ReturnType<Contact['getManifold']>['points'] {
  const { points, pointCount } = contact.getManifold();
  return points.slice(0, pointCount);
}

/** The planck world. It is a scratch pad: between solves it holds nothing that can affect the next. */
class Pad {
  readonly world = new World({ gravity: { x: 0, y: 0 }, allowSleep: false });
  readonly manifold = new WorldManifold();
  readonly standIns: StandIns;
  listener: Pick<Solve<Piece>, 'onMoved' | 'onPreSolve' | 'onPostSolve'> | null = null;

  constructor() {
    replaceBroadPhase(this.world, () => this.listener?.onMoved());
    this.world.on('pre-solve', (contact) => this.listener?.onPreSolve(contact));
    this.world.on('post-solve', (contact) => this.listener?.onPostSolve(contact));
    this.standIns = new StandIns(this.world);
  }
}

let cleanPad: Pad | null = null;

/** Moves the pieces through one step of contact, friction and ties, with no gravity. It overwrites their motion. */
export function solve<P extends Piece>(collision: Collision<P>): Outcome<P> {
  // The pad is handed back only after a clean run: a throw would leave it locked, for every room in the process.
  const pad = cleanPad ?? new Pad();
  cleanPad = null;
  const current = new Solve(pad, collision);
  pad.listener = current;
  const outcome = current.run();
  pad.listener = null;
  cleanPad = pad;
  return outcome;
}
