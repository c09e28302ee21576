import type { Body } from './bodies/body.ts';
import { type ElementStatus, kindOf } from './elements/registry.ts';
import type { Load } from './engine/piece.ts';
import type { Level } from './level/level.ts';
import type { Gun } from './level/schema.ts';
import type { Wall } from './level/wall.ts';
import type { Vec } from './maths/vec.ts';
import type { Robot } from './player/robot.ts';
import { isOpen, type OpenPortal, type Portal, pairOf } from './portals/portal.ts';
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
export interface World {
  readonly level: Level;
  readonly state: State;
  portals: readonly Portal[];
  open: readonly OpenPortal[];
  /** The solid parts of elements. */
  readonly barriers: readonly Wall[];
  /** What pressed on each body in the latest substep. */
  readonly pushes: Push[];
  /** What each joint carried in the latest substep, by element. */
  readonly loads: Map<number, Load>;
}

export function barriersOf(level: Level, statuses: readonly ElementStatus[]): Wall[] {
  return level.file.elements.flatMap(
    (element, index) => kindOf(element).walls?.(element, statuses[index] as ElementStatus, index) ?? [],
  );
}

export function worldOf(level: Level, state: State): World {
  const loads = new Map(
    level.joints.map(({ element }) => [element, (state.statuses[element] as ElementStatus<'rod'>).load]),
  );
  const world: World = {
    level,
    state,
    portals: [],
    open: [],
    barriers: barriersOf(level, state.statuses),
    pushes: [],
    loads,
  };
  findPortals(world);
  return world;
}

/** Lists the portals again, after a gun has moved one. */
export function findPortals(world: World): void {
  const { level, state } = world;
  const shot = state.robots.flatMap(({ seat, portals }) =>
    pairOf(level.faces, { number: seat, name: `gun-${seat + 1}`, owner: seat }, gunOf(level, seat), portals),
  );
  const fixed = level.file.elements.flatMap((element, index) => kindOf(element).portals?.(element, index, level) ?? []);
  world.portals = [...shot, ...fixed];
  world.open = world.portals.filter(isOpen);
}

export function gunOf(level: Level, seat: number): Gun {
  return level.file.guns[seat % level.file.guns.length] as Gun;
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
