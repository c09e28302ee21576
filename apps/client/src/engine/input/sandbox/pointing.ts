import {
  addTimes,
  clamp,
  cross,
  direction,
  distance,
  dot,
  type Level,
  type Scene,
  type SceneBody,
  sub,
  unit,
  type Vec,
} from '@throughline/sim';
import { aimedPoint } from '../aimed-point.ts';

/** Metres by which a pointer may miss a body and still pick it: enough for a finger, and for a ball on the move. */
const SLACK = 0.5;

/** Metres ahead at which a stick holds a thing, and by which it keeps one short of a wall. */
const [STICK_REACH, WALL_GAP] = [4, 0.5];

/** Metres past a wall's face, so that the point is in its tile. */
const INTO_WALL = 0.05;

/** The nearest of these bodies to a point, if any is near enough. */
export function bodyAt(bodies: readonly SceneBody[], point: Vec): SceneBody | undefined {
  const gapTo = ({ position, angle, size, aspect }: SceneBody): number => {
    const [offset, along, half] = [sub(point, position), direction(angle), (size * (aspect - 1)) / 2];
    return Math.hypot(dot(offset, along) - clamp(dot(offset, along), -half, half), cross(offset, along)) - size / 2;
  };
  return bodies.filter((body) => gapTo(body) < SLACK).sort((a, b) => gapTo(a) - gapTo(b))[0];
}

/** Where a stick points: at the first body on its aim, at the wall beyond, or at a place in the air just ahead. */
export function stickPoint(level: Level, scene: Scene, seat: number, wants: 'body' | 'wall' | 'air'): Vec | null {
  const [from, to] = [scene.bodies.find(({ id }) => id === seat), aimedPoint(level, scene, seat, wants === 'body')];
  if (!from || !to || wants === 'body') return to;
  const [way, far] = [unit(sub(to, from.position)), distance(from.position, to)];
  const reach = wants === 'wall' ? far + INTO_WALL : Math.min(STICK_REACH * from.scale, far - WALL_GAP);
  return addTimes(from.position, way, reach);
}
