import type { Tweaks } from '../level/settings.ts';
import { type Body, copyBody } from './body.ts';
import type { ElementStatus } from './element.ts';
import type { GameEvent } from './events.ts';
import { copyRobot, type Robot } from './robot.ts';

/**
 * Everything that changes in a chamber, as plain data: it survives JSON, and the level and a state are all that the
 * next tick depends on. Only `step` writes to one, and only to its own fresh copy.
 */
export interface State {
  tick: number;
  /** The tick at which this attempt at the chamber began. */
  startTick: number;
  solvedTick: number | null;
  /** Portals that the guns have opened in this attempt, up to its solving. */
  shots: number;
  /** In order of seat. */
  robots: Robot[];
  /** In order of id. */
  bodies: Body[];
  /** One for each of the level's elements. */
  statuses: ElementStatus[];
  /** What a sandbox's players or a pickup have changed, how many things the players have spawned, and when they last painted. */
  tweaks: Tweaks | null;
  spawned: number;
  paintedTick: number | null;
  /** What happened in the tick that led to this state. */
  events: GameEvent[];
}

/** A copy for the next tick to change. Parts that are never changed in place are shared. */
export function copyForNextTick(state: State): State {
  return {
    tick: state.tick + 1,
    startTick: state.startTick,
    solvedTick: state.solvedTick,
    shots: state.shots,
    robots: state.robots.map(copyRobot),
    bodies: state.bodies.map(copyBody),
    statuses: state.statuses,
    tweaks: state.tweaks,
    spawned: state.spawned,
    paintedTick: state.paintedTick,
    events: [],
  };
}

/** Expects the id of a body that exists. */
export function bodyOf(state: State, id: number): Body {
  return state.bodies.find((body) => body.id === id) as Body;
}

export function addBody(state: State, body: Body): void {
  state.bodies = [...state.bodies, body].sort((a, b) => a.id - b.id);
}

export function robotAt(state: State, seat: number): Robot | undefined {
  for (const robot of state.robots) if (robot.seat === seat) return robot;
  return undefined;
}

export function holderOf(state: State, body: Body): Robot | undefined {
  for (const robot of state.robots) if (robot.hold?.body === body.id) return robot;
  return undefined;
}
