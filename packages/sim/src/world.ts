import type { Body } from './bodies/body.ts';
import { type ElementStatus, kindOf } from './elements/registry.ts';
import type { Load } from './engine/piece.ts';
import type { Level } from './level/level.ts';
import type { Surface } from './level/surfaces.ts';
import type { Wall } from './level/wall.ts';
import type { Vec } from './maths/vec.ts';
import type { Robot } from './player/robot.ts';
import { type Layout, layoutOf } from './portals/layout.ts';
import { tweaked } from './sandbox/tweaks.ts';
import type { State } from './state.ts';

/** One thing pressing on a body. */
export interface Push {
  readonly body: Body;
  /** Null for a wall. */
  readonly by: Body | null;
  /** The way that the body is pushed, as seen from its centre's side of any portal. */
  normal: Vec;
  readonly surface: Surface;
  /** Whether it could come from the edge of a portal that the body is in, and not from something that blocks the portal. */
  readonly mayBeRim: boolean;
}

/** A state in its level, with what follows from the two. It lasts for one tick or one query, and is never stored. */
export interface World extends Layout {
  readonly level: Level;
  readonly state: State;
  /** The solid parts of elements. */
  readonly barriers: readonly Wall[];
  /** Both sides of each stretch of light bridge. */
  readonly bridges: readonly Wall[];
  /** The bodies that a wind or a drag holds up in this tick. */
  readonly aloft: Body[];
  /** Copies of fast bodies between their substeps, a list for each instant, so that none slips through a fizzler unseen. */
  readonly trail: Body[][];
  /** What pressed on each body in its latest substep. */
  readonly pushes: Push[];
  /** What each joint has carried since the tick began, by element. */
  readonly loads: (Load | undefined)[];
}

/** Every element's walls of one sort. */
export function wallsOf(
  sort: 'barriers' | 'screens' | 'bridges',
  level: Level,
  statuses: readonly ElementStatus[],
): Wall[] {
  const all: Wall[] = [];
  level.file.elements.forEach((element, index) => {
    const walls = kindOf(element)[sort]?.(element, statuses[index] as ElementStatus, index);
    if (walls) all.push(...walls);
  });
  return all;
}

type Solids = Pick<World, 'level' | 'barriers' | 'bridges'>;

/** Most ticks change no status, and keep the same list. As with a layout, this is only a saving. */
const solids = new WeakMap<readonly ElementStatus[], Solids>();

function solidsOf(level: Level, statuses: readonly ElementStatus[]): Solids {
  const known = solids.get(statuses);
  if (known?.level === level) return known;
  const made = { level, barriers: wallsOf('barriers', level, statuses), bridges: wallsOf('bridges', level, statuses) };
  solids.set(statuses, made);
  return made;
}

export function worldOf(original: Level, state: State): World {
  const level = tweaked(original, state.tweaks);
  const { portals, open, walls } = layoutOf(level, state);
  const { barriers, bridges } = solidsOf(level, state.statuses);
  return { level, state, portals, open, walls, barriers, bridges, aloft: [], trail: [], pushes: [], loads: [] };
}

/** Lists the portals again, after one has moved. */
export function findPortals(world: World): void {
  Object.assign(world, layoutOf(world.level, world.state));
}

/** Expects the id of a body that exists. */
export function bodyOf(state: State, id: number): Body {
  return state.bodies.find((body) => body.id === id) as Body;
}

export function addBody(state: State, body: Body): void {
  state.bodies = [...state.bodies, body].sort((a, b) => a.id - b.id);
}

export function robotAt(state: State, seat: number): Robot | undefined {
  return state.robots.find((robot) => robot.seat === seat);
}

export function finish({ state }: World): void {
  if (state.solvedTick !== null) return;
  state.solvedTick = state.tick;
  state.events.push({ type: 'solved' });
}
