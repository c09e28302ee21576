import { kindOf } from './elements/registry.ts';
import { faceFinder } from './model/layout.ts';
import type { Level } from './model/level.ts';
import { tweaked } from './model/tweaks.ts';
import { aimShot } from './player/gun.ts';
import { inputFrom } from './player/input.ts';
import type { ShotResult } from './player/shot.ts';
import { type Mouth, mouthAt, type Placement } from './portals/portal.ts';
import type { Scene, SceneBody, SceneRobot } from './scene.ts';

/** What a robot's shots would do now, for ends a and b. Expects a seat that has a robot. */
export function previewShots(
  level: Level,
  { bodies, robots, portals, statuses, tweaks }: Scene,
  seat: number,
): (ShotResult | null)[] {
  const [body, robot] = [
    bodies.find(({ id }) => id === seat) as SceneBody,
    robots.find((one) => one.seat === seat) as SceneRobot,
  ];
  const context = { level: tweaked(level, tweaks), portals, statuses, kindOf };
  // A scene's aim can lie between two that an input can hold, and at a corner the least difference decides the shot.
  const { aim } = inputFrom({ aim: robot.aim }, 0);
  return ([0, 1] as const).map((end) => aimShot(context, body, seat, end, aim));
}

/** Where a portal with this placement would be in a scene. */
export function mouthIn(level: Level, { statuses }: Scene, placement: Placement): Mouth {
  return mouthAt(faceFinder(level, statuses, kindOf)(placement.face), placement);
}
