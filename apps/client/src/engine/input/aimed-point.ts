import { addTimes, cross, distance, dot, type Level, previewShots, type Scene, sub, type Vec } from '@throughline/sim';

/** Metres ahead at which a robot with no gun points. */
const ARM_REACH = 5;

/** Metres by which a stick's aim may miss a body and still pick it. */
const SLACK = 0.3;

/**
 * Where someone with no pointer is pointing: where their shot would land, or with `picksBodies` the first body on the
 * way there. Null if they have no robot.
 */
export function aimedPoint(level: Level, scene: Scene, seat: number, picksBodies: boolean): Vec | null {
  const robot = scene.robots.find((one) => one.seat === seat);
  const from = scene.bodies.find(({ id }) => id === seat)?.position;
  if (!robot || !from) return null;
  const { aim, hold } = robot;
  const to = previewShots(level, scene, seat).find((landing) => landing !== null)?.to ?? addTimes(from, aim, ARM_REACH);
  const [first] = scene.bodies
    .filter(({ id }) => picksBodies && id !== seat && id !== hold?.body)
    .map(({ position, size }) => ({ position, size, ahead: dot(sub(position, from), aim) }))
    .filter(({ ahead }) => ahead > 0 && ahead < distance(from, to))
    .filter(({ position, size }) => Math.abs(cross(sub(position, from), aim)) < size / 2 + SLACK)
    .sort((a, b) => a.ahead - b.ahead);
  return first?.position ?? to;
}
