import { type Level, type Scene, TICK_RATE } from '@throughline/sim';

/** The few facts about a scene that the HUD shows. It is drawn again only when one of them changes. */
export interface Glance {
  readonly level: Level;
  readonly seat: number | null;
  /** How long the chamber took, or null while it is unsolved. */
  readonly solvedSeconds: number | null;
  readonly isHolding: boolean;
  readonly canGrab: boolean;
}

/** Returns `last` itself if nothing has changed. */
export function glanceAt(level: Level, scene: Scene, seat: number | null, last: Glance | null): Glance {
  const robot = scene.robots.find((candidate) => candidate.seat === seat);
  const next: Glance = {
    level,
    seat,
    solvedSeconds: scene.solvedTick === null ? null : (scene.solvedTick - scene.startTick) / TICK_RATE,
    isHolding: Boolean(robot?.hold),
    canGrab: (robot?.canGrab ?? null) !== null,
  };
  return last && (Object.keys(next) as (keyof Glance)[]).every((key) => next[key] === last[key]) ? last : next;
}
