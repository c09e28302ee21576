// Where the walls and portals of a scene will be, if no switch changes and nothing blocks a platform.

import { ROUNDING } from './bodies/straddle.ts';
import { settingOff, withPlatformsDriven } from './elements/portal-platforms.ts';
import { kindOf } from './elements/registry.ts';
import { wiringOf } from './elements/wiring.ts';
import { type Wall, wallAfter } from './level/wall.ts';
import type { ElementStatus } from './model/element.ts';
import { faceFinder, wallsOf } from './model/layout.ts';
import type { Level } from './model/level.ts';
import { isBuried, portalAfter, reseated } from './portals/moving.ts';
import { isOpen, type OpenPortal } from './portals/portal.ts';
import type { Scene } from './scene.ts';
import { TICK_SECONDS } from './time.ts';

/** Only the platforms that can have a portal on them are moved. */
export class LookAhead {
  open: readonly OpenPortal[];
  walls: readonly Wall[] = [];
  /** Seconds for which these keep their velocities. */
  left = 0;
  /** At the end of this tick. */
  private statuses: readonly ElementStatus[];

  constructor(
    private readonly level: Level,
    scene: Scene,
  ) {
    this.open = scene.portals.filter(isOpen);
    this.statuses = scene.statuses;
    this.beginTick();
  }

  /** Expects no more than `left`. */
  pass(seconds: number): void {
    if (this.level.portalPlatforms.length === 0) return;
    this.left -= seconds;
    this.open = this.open.map((portal) => portalAfter(portal, seconds));
    this.walls = this.walls.map((wall) => wallAfter(wall, seconds));
    if (this.left < ROUNDING) this.beginTick();
  }

  private beginTick(): void {
    const { level } = this;
    const after = withPlatformsDriven(level, this.statuses, wiringOf(level, this.statuses));
    const now = settingOff(level, this.statuses, after);
    const closing = reseated(this.open, faceFinder(level, after, kindOf)).filter((end) => isBuried(level.grid, end));
    const lasting = this.open.filter(({ id }) => closing.every((end) => end.id >> 1 !== id >> 1));
    this.open = reseated(lasting, faceFinder(level, now, kindOf)).filter(isOpen);
    this.walls = [...wallsOf('barriers', level, now, kindOf), ...wallsOf('bridges', level, now, kindOf)];
    [this.statuses, this.left] = [after, level.portalPlatforms.length > 0 ? TICK_SECONDS : Infinity];
  }
}
