// Which targets a robot can shoot from where it is.

import {
  aimShot,
  type Body,
  castRay,
  dot,
  type Element,
  type ElementStatus,
  type End,
  facingVector,
  gunOf,
  inputFrom,
  isAirtight,
  kindOf,
  length,
  type ShotContext,
  shotObstacles,
  sub,
  times,
  type Vec,
} from '@throughline/sim';
import type { Effort } from './effort.ts';
import { pointOf, type Spot, type Target, type TargetSet } from './targets.ts';

/** Metres from a target at which a shot is also tried, since a portal slides to fit and a panel may be half hidden. */
const GLANCES = [0, -0.85, 0.85];

/** Rays that take as long as a tick of the simulation. */
const RAYS_PER_TICK = 20;

/** Metres on a side of a square within which the view is taken to be the same. */
const VIEWPOINT = 0.75;

/** Metres by which a portal may lie beside the spot that was wanted, past its own half width. */
const SLACK = 0.3;

/** Remembers the view from each place, for each position of the doors, platforms and fizzlers. */
export class Sight {
  private readonly known = new Map<string, TargetSet>();
  private readonly targets: readonly Target[];
  private readonly shutters: readonly number[];
  private readonly effort: Effort;

  constructor(targets: readonly Target[], effort: Effort) {
    this.targets = targets;
    this.shutters = [...new Set(targets.flatMap(({ panel }) => panel.shutter ?? []))];
    this.effort = effort;
  }

  from(context: ShotContext, robot: Body): TargetSet {
    if (gunOf(context.level, robot.id).fires === 'none') return 0n;
    const { position } = robot;
    const obstacles = shotObstacles(context, robot);
    const shut = this.shutters.filter((index) => isShut(context, index));
    let key = `${Math.floor(position.x / VIEWPOINT)} ${Math.floor(position.y / VIEWPOINT)} ${shut}`;
    for (const { from } of obstacles) key += ` ${Math.round(from.x)},${Math.round(from.y)}`;
    const known = this.known.get(key);
    if (known !== undefined) return known;

    const isClear = (target: Target, offset: number): boolean => {
      const line = sub(pointOf(context, target, offset), position);
      if (dot(line, facingVector(target.facing)) >= 0) return false;
      this.effort.spend(1 / RAYS_PER_TICK);
      const ray = { from: position, direction: times(line, 1 / length(line)), reach: length(line) - 1e-3 };
      return castRay(context.level.grid, obstacles, ray, isAirtight) === null;
    };
    let sight = 0n;
    for (const target of this.targets) {
      const isPanel = target.panel.shutter === null || !shut.includes(target.panel.shutter);
      if (isPanel && GLANCES.some((offset) => isClear(target, offset))) sight |= target.bit;
    }
    this.known.set(key, sight);
    return sight;
  }
}

function isShut({ level, statuses }: ShotContext, index: number): boolean {
  return kindOf(level.file.elements[index] as Element).wallMaterial?.(statuses[index] as ElementStatus) !== 'panel';
}

/** An aim, as an input holds it, with which the robot would put an end of its pair at a spot. */
export function aimFor(context: ShotContext, robot: Body, end: End, { target, offset }: Spot): number | undefined {
  for (const point of [offset, ...GLANCES].map((along): Vec => pointOf(context, target, along))) {
    const { aim } = inputFrom({ aim: sub(point, robot.position) }, 0);
    const shot = aimShot(context, robot, robot.id, end, aim);
    if (shot === null || !('placement' in shot) || shot.placement.face !== target.panel.face.id) continue;
    const { from, to } = shot.placement;
    if (from - SLACK <= target.along + offset && target.along + offset <= to + SLACK) return aim;
  }
  return undefined;
}
