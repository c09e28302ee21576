// Moves the platforms that can have a portal on them. Any other platform takes one step after the bodies have moved (see
// carry.ts). These move while the bodies do, as walls with a velocity, so that a crossing can be timed exactly and a
// clone can be pushed on.

import { aroundPolygon, wakeIn } from '../bodies/parts.ts';
import { straddledBy } from '../bodies/straddle.ts';
import { cornersOfBox } from '../level/slab.ts';
import { length, sub } from '../maths/vec.ts';
import { type Body, wake } from '../model/body.ts';
import type { Element, ElementStatus } from '../model/element.ts';
import { faceFinder, slabOf, updateLayout } from '../model/layout.ts';
import type { Level } from '../model/level.ts';
import { solidsOf } from '../model/solids.ts';
import { bodyOf, copyForNextTick } from '../model/state.ts';
import type { Wiring } from '../model/status-cache.ts';
import { type ChangingWorld, copyWorld, type World } from '../model/world.ts';
import { ejectFromChangedPortals } from '../motion/eject.ts';
import { moveBodies } from '../motion/motion.ts';
import { CutWalls } from '../portals/cut.ts';
import { isBuried } from '../portals/moving.ts';
import { mouthAt, type Placement, placementOf } from '../portals/portal.ts';
import { spend } from '../work.ts';
import { closePortals } from './loss.ts';
import { atRate, driven } from './platform.ts';
import { bodiesPressedBy, keepRiders, squeezeOn } from './platform-loads.ts';
import { wiringOf } from './wiring.ts';

type Status = ElementStatus<'platform'>;

/** Metres that a platform may press a body into a wall, or out of a joint. One that only rests or lands is in by less than half of this. */
const MAX_SQUEEZE = 0.03;

/** Metres by which stopping must ease a squeeze, or else the platform is not its cause. The slowest moves 0.0017 a tick. */
const RELIEF = 1e-4;

/** Metres from a moving platform within which bodies are woken: more than it moves in a tick. */
const WAKING_GAP = 0.2;

/** The statuses after these platforms have moved for one tick, apart from those that are `blocked`. */
export function withPlatformsDriven(
  level: Level,
  statuses: readonly ElementStatus[],
  { running }: Wiring,
  blocked: readonly number[] = [],
): ElementStatus[] {
  spend(statuses.length + 10 * level.portalPlatforms.length);
  const next = [...statuses];
  for (const index of level.portalPlatforms) {
    const spec = level.file.elements[index] as Element<'platform'>;
    next[index] = driven(spec, statuses[index] as Status, running[index] === true, blocked.includes(index));
  }
  return next;
}

/** The statuses at the start of the tick that leads to `after`: each platform where it was, at its new velocity. */
export function settingOff(
  level: Level,
  before: readonly ElementStatus[],
  after: readonly ElementStatus[],
): ElementStatus[] {
  const statuses = [...after];
  for (const index of level.portalPlatforms) {
    const was = before[index] as Status;
    const { rate = 0 } = after[index] as Status;
    statuses[index] = atRate(was, rate);
  }
  return statuses;
}

/**
 * Moves the bodies and these platforms through one tick. If a platform would crush a body, the tick is played again with
 * it stopped. That finds a crush by a rim, by a blocked exit or through a pile as surely as one by its face.
 */
export function moveWithPlatforms(world: World): void {
  const { portalPlatforms } = world.level;
  if (portalPlatforms.length === 0) {
    moveBodies(world);
    return;
  }
  let blocked: number[] = [];
  let outcome = played(world, blocked);
  for (const index of portalPlatforms) {
    const moved = outcome;
    if ((moved.state.statuses[index] as Status).rate === 0) continue;
    const squeezed = bodiesPressedBy(moved, index).filter((body) => squeezeOn(moved, body) > MAX_SQUEEZE);
    if (squeezed.length === 0) continue;
    const stopped = played(world, [...blocked, index]);
    const isEased = (body: Body): boolean =>
      squeezeOn(stopped, bodyOf(stopped.state, body.id)) < squeezeOn(moved, body) - RELIEF;
    if (squeezed.some(isEased)) {
      outcome = stopped;
      blocked = [...blocked, index];
    }
  }
  Object.assign(world, outcome, { state: Object.assign(world.state, outcome.state) });
}

/** A copy of the world, one tick of motion later. */
function played(original: World, blocked: readonly number[]): World {
  const { level, kindOf, state: before } = original;
  const state = copyForNextTick(before);
  state.tick = before.tick;
  state.events = [...before.events];
  const world = copyWorld(original);
  world.state = state;
  world.aloft = original.aloft.map(({ id }) => bodyOf(state, id));
  world.trail = [];
  world.pushes = [];
  world.loads = [];
  const after = withPlatformsDriven(level, before.statuses, wiringOf(level, before.statuses, world.cache), blocked);

  place(world, settingOff(level, before.statuses, after));
  for (const index of level.portalPlatforms) {
    const was = slabOf(level, before.statuses, kindOf, index);
    const slab = slabOf(level, state.statuses, kindOf, index);
    if (length(sub(slab.velocity, was.velocity)) > 0) keepRiders(world, was, slab.velocity);
    if (length(slab.velocity) > 0) wakeIn(world, aroundPolygon(cornersOfBox(slab.box), WAKING_GAP));
  }
  closeBuried(world, after);
  const moving = world.open.filter(({ link }) => link.motion);
  for (const body of moving.length > 0 ? state.bodies : []) if (straddledBy(moving, body).length > 0) wake(body);

  moveBodies(world);
  const wasOpen = world.open.length;
  place(world, after);
  // A fixed pair may have opened again under a sleeping body.
  if (world.open.length > wasOpen) state.bodies.forEach(wake);
  return world;
}

function place(world: ChangingWorld, statuses: ElementStatus[]): void {
  // An unchanged list keeps its identity, because wiring and walls are cached by it.
  if (statuses.every((status, index) => status === world.state.statuses[index])) return;
  world.state.statuses = statuses;
  updateLayout(world);
  world.barriers = solidsOf(world.level, statuses, world.kindOf, world.cache).barriers;
}

/** Closes the portals that would be in a wall by the end of the tick, before anything can come out of them there. */
function closeBuried(world: ChangingWorld, after: readonly ElementStatus[]): void {
  const { level } = world;
  const faceOf = faceFinder(level, after, world.kindOf);
  const willBeBuried = (end: Placement): boolean =>
    end.face < 0 && isBuried(level.grid, mouthAt(faceOf(end.face), end));
  for (const robot of world.state.robots) closePortals(world, robot, willBeBuried);

  const before = world.open;
  const pairs = before
    .filter(({ seating, halfWidth }) => willBeBuried(placementOf(seating, 2 * halfWidth)))
    .map(({ id }) => id >> 1);
  if (pairs.length === 0) return;
  world.open = before.filter(({ id }) => !pairs.includes(id >> 1));
  world.walls = new CutWalls(level.faces, world.open);
  ejectFromChangedPortals(world, before);
}
