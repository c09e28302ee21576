import { type Body, copyBody } from './bodies/body.ts';
import { type ElementStatus, kindOf } from './elements/registry.ts';
import type { GameEvent } from './events.ts';
import type { Level } from './level/level.ts';
import { copyRobot, type Robot } from './player/robot.ts';
import type { Tweaks } from './sandbox/tweaks.ts';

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
  /** What a sandbox's players have changed, how many things they have spawned, and when they last painted. */
  tweaks: Tweaks | null;
  spawned: number;
  paintedTick: number | null;
  /** What happened in the tick that led to this state. */
  events: GameEvent[];
}

/** A chamber with nobody in it. */
export function emptyState(level: Level, tick: number): State {
  const { elements } = level.file;
  const jointed = new Set(level.joints.flatMap(({ anchors }) => anchors.map(({ body }) => body)));
  const markJointed = (body: Body): Body => ({ ...body, build: { ...body.build, isJointed: jointed.has(body.id) } });
  return {
    tick,
    startTick: tick,
    solvedTick: null,
    shots: 0,
    robots: [],
    bodies: elements.flatMap((element, index) => kindOf(element).body?.(element, index) ?? []).map(markJointed),
    statuses: elements.map((element) => kindOf(element).begin?.(element, level) ?? kindOf(element).start),
    tweaks: null,
    spawned: 0,
    paintedTick: null,
    events: [],
  };
}

/** A copy for the next tick to write on. The parts that are never changed in place are shared. */
export function nextDraft(state: State): State {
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
