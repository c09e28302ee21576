import { distance, dot, length, type SceneBody } from '@throughline/sim';

/** m/s as a body feels it: an impact that raises dust, one that squashes a robot flat, and one that dazes it. */
export const IMPACT = { dusty: 6, hard: 15, dazing: 21 };

/** Seconds. A body that has moved further than it could fly in this time was put back, and hit nothing. */
const LONGEST_FLIGHT = 0.25;

/** A speed in the level, as a body of this size and pace feels it. */
export const feltSpeed = ({ scale, pace }: SceneBody, speed: number): number => speed / (scale * pace);

/** The speed at which a body struck something between two frames, as it feels it. A bounce that loses nothing is none. */
export function impactBetween(was: SceneBody, is: SceneBody): number {
  const lost = dot(was.velocity, was.velocity) - dot(is.velocity, is.velocity);
  const isPutBack = distance(was.position, is.position) > LONGEST_FLIGHT * length(was.velocity);
  if (lost <= 0 || isPutBack || was.crossings !== is.crossings) return 0;
  return feltSpeed(is, Math.min(Math.sqrt(lost), distance(was.velocity, is.velocity)));
}
