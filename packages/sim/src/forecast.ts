// Where a body will fly if nothing steers or slows it. It follows the fling model, with the simulation's own rules for
// timing a crossing and for what a portal does.

import { fallTime, kineticEnergy } from '@throughline/fling';
import { innerRadius } from './bodies/outline.ts';
import { admits } from './bodies/straddle.ts';
import { castRay } from './level/ray.ts';
import { withVeils } from './level/veil.ts';
import type { Wall } from './level/wall.ts';
import { LookAhead } from './look-ahead.ts';
import { add, addTimes, dot, length, limitLength, unit, type Vec, ZERO } from './maths/vec.ts';
import { type Body, gravityOn, inertialMassOf, newBody, PLAIN } from './model/body.ts';
import type { Level } from './model/level.ts';
import { tweaked } from './model/tweaks.ts';
import { type Arc, firstCrossing, passThrough, positionAfter } from './motion/portal-crossing.ts';
import { copyCarried } from './pair-rules/effects.ts';
import { toFarSide } from './player/reaction.ts';
import { throwVelocity, usualStance } from './player/throw.ts';
import { heightOver, isOver, type OpenPortal } from './portals/portal.ts';
import type { Scene, SceneBody } from './scene.ts';
import { TICK_SECONDS } from './time.ts';

/** In m/s and joules. */
interface SpeedAndEnergy {
  readonly speed: number;
  readonly energy: number;
}

export interface Forecast extends SpeedAndEnergy {
  /** The centre's path: one line of points for each stretch between portals. */
  readonly legs: readonly (readonly Vec[])[];
  /** `at` is where the body comes out, and `pace` is what it then has. */
  readonly crossings: readonly {
    readonly at: Vec;
    readonly pace: number;
    readonly entrySpeed: number;
    readonly exitSpeed: number;
    readonly entryEnergy: number;
    readonly exitEnergy: number;
  }[];
  /** Where it meets a wall, or where the forecast gives up. */
  readonly end: SpeedAndEnergy & { readonly at: Vec };
}

/** A forecast ends after this many of the body's own ticks, or crossings. A loop would go on for ever, and be unreadable long before. */
const HORIZON = { ticks: 240, crossings: 4 };

/** Radii by which to look past the centre's path for a wall, so that one met at a glancing angle is still found. */
const LOOK_AHEAD = 6;

/** Metres within which a point is taken to lie on a portal's plane. */
const ON_PLANE = 1e-3;

/** For a body that is held, this is the path of a throw made now. Expects the id of a body in the scene. */
export function forecast(original: Level, scene: Scene, bodyId: number): Forecast {
  const level = tweaked(original, scene.tweaks);
  const body = startingBody(scene, bodyId);
  const ahead = new LookAhead(level, scene);
  const start = speedAndEnergyOf(body);
  const legs = [[body.position]];
  const crossings: Forecast['crossings'][number][] = [];
  for (let tick = 0; tick < HORIZON.ticks; ) {
    const arc = { position: body.position, velocity: body.velocity, acceleration: gravityOn(body, level.file.gravity) };
    const { open, walls: barriers, left } = ahead;
    const portals = open.filter((portal) => admits(portal, body));
    const ownTick = TICK_SECONDS / body.pace;
    const seconds = Math.min(ownTick, left);
    tick += seconds / ownTick;
    const crossing = firstCrossing(portals, arc, seconds);
    const landing = crossing
      ? Infinity
      : timeToWall(level, withVeils(barriers, level, body), portals, arc, innerRadius(body), seconds);
    const flown = crossing?.after ?? Math.min(seconds, landing);
    ahead.pass(flown);
    body.position = positionAfter(arc, flown);
    body.velocity = limitLength(addTimes(arc.velocity, arc.acceleration, flown), level.file.maxSpeed);
    legs.at(-1)?.push(body.position);
    if (landing <= seconds || (crossing && crossings.length === HORIZON.crossings)) break;
    if (crossing === null) continue;
    const { speed: entrySpeed, energy: entryEnergy } = speedAndEnergyOf(body);
    passThrough(level, body, crossing.portal.link);
    const { speed: exitSpeed, energy: exitEnergy } = speedAndEnergyOf(body);
    crossings.push({ at: body.position, pace: body.pace, entrySpeed, exitSpeed, entryEnergy, exitEnergy });
    legs.push([body.position]);
  }
  return { ...start, legs, crossings, end: { at: body.position, ...speedAndEnergyOf(body) } };
}

function startingBody(scene: Scene, id: number): Body {
  const bodyOf = (wanted: number): Body => {
    const seen = scene.bodies.find((body) => body.id === wanted) as SceneBody;
    const { kind, position, velocity, size, scale, mass } = seen;
    const build = { ...PLAIN, kind, name: '', size: size / scale, mass: mass / (scale * scale) };
    return copyCarried(seen, { ...newBody(wanted, position, build), velocity, scale });
  };
  const body = bodyOf(id);
  const holder = scene.robots.find(({ hold }) => hold?.body === id);
  if (holder === undefined) return body;
  const via = scene.portals.find((portal) => portal.id === holder.hold?.via)?.link ?? null;
  const stance = holder.stance ?? usualStance(holder.grounded);
  const thrown = throwVelocity(bodyOf(holder.seat), holder.aim, body, via, stance);
  return { ...body, velocity: add(thrown, toFarSide(via, holder.ride ?? ZERO)) };
}

function speedAndEnergyOf(body: Body): SpeedAndEnergy {
  const speed = length(body.velocity);
  return { speed, energy: kineticEnergy(inertialMassOf(body), speed) };
}

/** Seconds until a body's side meets the wall ahead of it, unless there is a portal there. It looks only a little past `seconds`. */
function timeToWall(
  level: Level,
  barriers: readonly Wall[],
  portals: readonly OpenPortal[],
  arc: Arc,
  radius: number,
  seconds: number,
): number {
  const heading = addTimes(arc.velocity, arc.acceleration, seconds / 2);
  if (length(heading) === 0) return 0;
  const ray = {
    from: arc.position,
    direction: unit(heading),
    reach: length(heading) * seconds + LOOK_AHEAD * radius,
  };
  const hit = castRay(level.grid, barriers, ray, () => true);
  if (hit === null) return Infinity;
  if (portals.some((portal) => Math.abs(heightOver(portal, hit.point)) < ON_PLANE && isOver(portal, hit.point)))
    return Infinity;
  const gap = -hit.distance * dot(ray.direction, hit.normal) - radius;
  return fallTime(Math.max(0, gap), -dot(arc.velocity, hit.normal), -dot(arc.acceleration, hit.normal));
}
