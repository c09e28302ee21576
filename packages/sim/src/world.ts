import type { Body } from './bodies/body.ts';
import { type ElementStatus, kindOf } from './elements/registry.ts';
import type { Load } from './engine/piece.ts';
import type { Level } from './level/level.ts';
import type { Wall } from './level/wall.ts';
import type { Vec } from './maths/vec.ts';
import type { Robot } from './player/robot.ts';
import { type Layout, layoutOf } from './portals/layout.ts';
import type { State } from './state.ts';

/** One thing pressing on a body. */
export interface Push {
  readonly body: Body;
  /** Null for a wall. */
  readonly by: Body | null;
  /** The way that the body is pushed, as seen from its centre's side of any portal. */
  normal: Vec;
}

/** A state in its level, with what follows from the two. It lasts for one tick or one query, and is never stored. */
export interface World extends Layout {
  readonly level: Level;
  readonly state: State;
  /** The solid parts of elements. */
  readonly barriers: readonly Wall[];
  /** What pressed on each body in its latest substep. */
  readonly pushes: Push[];
  /** What each joint has carried since the tick began, by element. */
  readonly loads: (Load | undefined)[];
}

export function barriersOf(level: Level, statuses: readonly ElementStatus[]): Wall[] {
  const barriers: Wall[] = [];
  level.file.elements.forEach((element, index) => {
    const walls = kindOf(element).walls?.(element, statuses[index] as ElementStatus, index);
    if (walls) barriers.push(...walls);
  });
  return barriers;
}

export function worldOf(level: Level, state: State): World {
  const { portals, open, walls } = layoutOf(level, state.robots);
  return { level, state, portals, open, walls, barriers: barriersOf(level, state.statuses), pushes: [], loads: [] };
}

/** Lists the portals again, after a gun has moved one. */
export function findPortals(world: World): void {
  Object.assign(world, layoutOf(world.level, world.state.robots));
}

/** Expects the id of a body that exists. */
export function bodyOf(state: State, id: number): Body {
  return state.bodies.find((body) => body.id === id) as Body;
}

export function robotAt(state: State, seat: number): Robot | undefined {
  return state.robots.find((robot) => robot.seat === seat);
}

export function finish({ state }: World): void {
  if (state.solvedTick !== null) return;
  state.solvedTick = state.tick;
  state.events.push({ type: 'solved' });
}
