// Every private member of planck 1.5.0 that the simulation touches. Check this file first when upgrading it.

import type { Vec } from '../maths/vec.ts';
import {
  Body,
  type CircleShape,
  type Contact,
  type DistanceJoint,
  type EdgeShape,
  type Fixture,
  Joint,
  type PolygonShape,
  type RevoluteJoint,
  type Shape,
  SKIN,
  Vec2,
  type World,
} from './planck.ts';
import type { Outline } from './solver-body.ts';

interface Point {
  x: number;
  y: number;
}

interface BodyInternals {
  /** The true pose. The public `setTransform` goes through a sine and cosine, and loses bits of the angle. */
  readonly m_sweep: { readonly c: Point; readonly c0: Point; a: number; a0: number; alpha0: number };
  /** The pose and velocity that the solver is working on. */
  readonly c_position: { readonly c: Point; a: number };
  readonly c_velocity: { readonly v: Point; w: number };
  m_invMass: number;
  m_invI: number;
  m_next: Body | null;
  m_islandFlag: boolean;
}

interface Proxy {
  readonly fixture: Fixture;
  readonly childIndex: number;
}

interface WorldInternals {
  m_bodyList: Body | null;
  m_newFixture: boolean;
  readonly s_step: { dt: number; inv_dt0: number };
  createContact(a: Proxy, b: Proxy): void;
  updateContacts(): void;
  destroyContact(contact: unknown): void;
}

interface HingeInternals {
  readonly m_impulse: Point & { z: number; set(x: number, y: number, z: number): void };
  m_limitState: number;
}

const insideDistanceJoint = (joint: DistanceJoint): { m_impulse: number } => joint as unknown as { m_impulse: number };
const insideHinge = (joint: RevoluteJoint): HingeInternals => joint as unknown as HingeInternals;
const insideBody = (body: Body): BodyInternals => body as unknown as BodyInternals;
const insideWorld = (world: World): WorldInternals => world as unknown as WorldInternals;

/** What planck calls as it steps. */
export interface Listener {
  /** In place of its search for new contacts. */
  onMoved(): void;
  onPreSolve(contact: Contact): void;
  onPostSolve(contact: Contact): void;
}

const ignore = (): void => {};

/**
 * planck's broad phase is a tree whose shape depends on all that ever moved in it, and so does the order of its pairs.
 * This swaps it for one that keeps nothing. It also goes round planck's event emitter, which takes a tenth of a step.
 */
export function takeOver(world: World, listener: () => Listener): void {
  Object.assign(world, {
    m_broadPhase: { createProxy: () => 0, moveProxy: ignore, testOverlap: () => true },
    findNewContacts: () => listener().onMoved(),
    preSolve: (contact: Contact) => listener().onPreSolve(contact),
    postSolve: (contact: Contact) => listener().onPostSolve(contact),
    publish: ignore,
  });
}

interface Passes {
  velocityIterations: number;
}

/** planck has no hook between its solver's passes, but it calls each joint at the start of every pass, so this poses as one. */
export interface PassHook {
  /** Gives it the bodies of the island that is about to be solved. */
  watch(bodies: readonly Body[]): void;
  initVelocityConstraints(): void;
  /** It may lower `velocityIterations`, for this island alone. */
  solveVelocityConstraints(step: Passes): void;
  solvePositionConstraints(): boolean;
}

interface SolverInternals {
  readonly m_bodies: Body[];
  readonly m_joints: unknown[];
  readonly m_contacts: unknown[];
  readonly m_stack: unknown[];
  clear(): void;
  solveIsland(step: Passes): void;
}

const solverOf = (world: World): SolverInternals => (world as unknown as { m_solver: SolverInternals }).m_solver;

function empty(list: unknown[]): void {
  while (list.length > 0) list.pop();
}

/** planck empties its lists for each island by setting their lengths, which is slow in V8 and gives their memory away. */
export function reuseIslandLists(world: World): void {
  const solver = solverOf(world);
  solver.clear = () => {
    empty(solver.m_stack);
    empty(solver.m_bodies);
    empty(solver.m_contacts);
    empty(solver.m_joints);
  };
}

export function hookPasses(world: World, hook: PassHook): void {
  const solver = solverOf(world);
  const { solveIsland } = solver;
  solver.solveIsland = (step) => {
    const { velocityIterations } = step;
    hook.watch(solver.m_bodies);
    solver.m_joints.push(hook);
    solveIsland.call(solver, step);
    step.velocityIterations = velocityIterations;
  };
}

/** Spares a body the work of keeping its bounds up to date, which only the broad phase would read. */
export function forgetBounds(body: Body): void {
  Object.assign(body, { synchronizeFixtures: ignore });
}

interface ContactInternals {
  readonly v_normal: Point;
  /** Our own field, because planck has no user data on a contact. */
  pair: unknown;
}

const insideContact = (contact: Contact): ContactInternals => contact as unknown as ContactInternals;

export function setContactPair(contact: Contact, pair: unknown): void {
  insideContact(contact).pair = pair;
}

export const pairOfContact = <ContactPair>(contact: Contact): ContactPair => insideContact(contact).pair as ContactPair;

/** The normal along which the solver has just pushed, or with a `way` of -1 its opposite. */
export function solvedNormal(contact: Contact, way: number): Vec {
  const { x, y } = insideContact(contact).v_normal;
  return { x: x * way, y: y * way };
}

/** planck has no way to change a fixture's shape. With no broad phase, and no contacts yet, nothing else knows of it. */
export function setShape(fixture: Fixture, shape: Shape): void {
  (fixture as unknown as { m_shape: Shape }).m_shape = shape;
}

/** planck lists bodies newest first, so starting the list at `newest` hides every body made after it. */
export function listBodiesFrom(world: World, newest: Body): void {
  insideWorld(world).m_bodyList = newest;
}

/** A kinematic body that is in no list yet. The public way to make one is locked during a step. */
export function unlistedKinematicBody(world: World): Body {
  const body = new (Body as unknown as new (world: World, def: object) => Body)(world, { type: 'kinematic' });
  forgetBounds(body);
  return body;
}

/** Puts such a body at the head of the world's list, as one that left the origin at `velocity` and is now at `position`. */
export function listKinematicBody(world: World, body: Body, velocity: Vec, position: Vec): void {
  const inside = insideBody(body);
  setPose(body, position, 0);
  inside.m_sweep.alpha0 = 0;
  inside.m_sweep.c0.x = 0;
  inside.m_sweep.c0.y = 0;
  body.setLinearVelocity(velocity);
  inside.m_next = insideWorld(world).m_bodyList;
  inside.m_islandFlag = false;
  listBodiesFrom(world, body);
}

/** Steps the world with no memory of the previous step's length. */
export function stepAfresh(world: World, seconds: number, velocityPasses: number, positionPasses: number): void {
  const inside = insideWorld(world);
  inside.m_newFixture = false;
  inside.s_step.dt = 0;
  inside.s_step.inv_dt0 = 1 / seconds;
  world.step(seconds, velocityPasses, positionPasses);
}

/** Null if the two have a contact already, or are hinged together. */
export function createContact(world: World, a: Fixture, b: Fixture): Contact | null {
  const newest = world.getContactList();
  insideWorld(world).createContact({ fixture: a, childIndex: 0 }, { fixture: b, childIndex: 0 });
  return world.getContactList() === newest ? null : world.getContactList();
}

/** Works out which contacts touch, ahead of the step that would. */
export const findTouching = (world: World): void => insideWorld(world).updateContacts();

export function dropContactsAndJoints(world: World): void {
  for (let contact = world.getContactList(); contact; contact = world.getContactList()) {
    insideWorld(world).destroyContact(contact);
  }
  for (let joint = world.getJointList(); joint; joint = world.getJointList()) world.destroyJoint(joint);
}

export function setPose(body: Body, position: Vec, angle: number): void {
  const sweep = insideBody(body).m_sweep;
  sweep.c.x = position.x;
  sweep.c.y = position.y;
  sweep.c0.x = position.x;
  sweep.c0.y = position.y;
  sweep.a = angle;
  sweep.a0 = angle;
  body.synchronizeTransform();
}

/** planck's numbers for a hinge that rests on a stop. It forgets the stop's force unless told that it was there before. */
const AT_STOP = { lower: 1, upper: 2 };

/** Warm-starts a hinge. `z` is the impulse on its stop. */
export function setHingeImpulse(joint: RevoluteJoint, x: number, y: number, z: number): void {
  const inside = insideHinge(joint);
  inside.m_impulse.set(x, y, z);
  inside.m_limitState = z > 0 ? AT_STOP.lower : z < 0 ? AT_STOP.upper : 0;
}

export const hingeImpulseOf = (joint: RevoluteJoint): Readonly<Point & { z: number }> => insideHinge(joint).m_impulse;

/** Warm-starts a rod or a spring. */
export function setDistanceImpulse(joint: DistanceJoint, impulse: number): void {
  insideDistanceJoint(joint).m_impulse = impulse;
}

export const distanceImpulseOf = (joint: DistanceJoint): number => insideDistanceJoint(joint).m_impulse;

/** The base of our own joints. planck requires a `_reset` of every joint, but never calls it in a step. */
export abstract class CustomJoint extends Joint {
  override _reset(): void {}
}

/** A body's centre and angle at the start of the step (`c0`, `a0`) and now (`c`, `a`). */
export const sweepOf = (body: Body): Readonly<BodyInternals['m_sweep']> => insideBody(body).m_sweep;

/** The solver's working copies of a body's pose and velocity, which a joint corrects in place. */
export const solverPoseOf = (body: Body): BodyInternals['c_position'] => insideBody(body).c_position;
export const solverVelocityOf = (body: Body): BodyInternals['c_velocity'] => insideBody(body).c_velocity;

export const inverseMassOf = (body: Body): number => insideBody(body).m_invMass;
export const inverseInertiaOf = (body: Body): number => insideBody(body).m_invI;

/** Sets only the inverses, which are all that the solver reads. */
export function setMass(body: Body, mass: number, inertia: number): void {
  insideBody(body).m_invMass = 1 / mass;
  insideBody(body).m_invI = 1 / inertia;
}

export function scaleMass(body: Body, factor: number): void {
  insideBody(body).m_invMass /= factor;
  insideBody(body).m_invI /= factor;
}

export function setEdge(edge: EdgeShape, from: Vec, to: Vec): void {
  edge._set(from, to);
}

export function setRadius(circle: CircleShape, radius: number): void {
  circle.m_radius = radius;
}

/** Reshapes a polygon in place, inset by planck's skin. The skin counts as part of the body, so a 1 m cube fits a 1 m gap. */
export function setPolygon(shape: PolygonShape, { corners, insets, normals }: Outline, radius: number): void {
  shape.m_count = corners.length;
  shape.m_centroid.setZero();
  corners.forEach((corner, index) => {
    shape.m_vertices[index] ??= Vec2.zero();
    shape.m_normals[index] ??= Vec2.zero();
    shape.m_vertices[index].setCombine(radius, corner, -SKIN, insets[index] as Vec2);
    shape.m_normals[index].setVec2(normals[index] as Vec2);
  });
}
