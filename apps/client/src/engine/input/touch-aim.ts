import { addTimes, clamp, distance, dot, type Face, facingVector, type Level, sub, type Vec } from '@throughline/sim';

/** Metres from the end of a stretch of wall at which the aim stops, so that the shot can't catch the corner. */
const INSET = 0.1;

/** Metres before a wall past which a touch is meant for the air. It is under a robot's middle, so that it can aim level. */
const IN_FRONT = 0.4;

/**
 * What a robot at `from` aims at when `touched` is touched: the nearest spot on a portal wall within `reach` metres, or
 * else the very point. A finger lands a little before or behind a wall, and at a shallow angle that is metres along it.
 */
export function touchTarget(
  { faces }: Pick<Level, 'faces'>,
  from: Vec,
  touched: Vec,
  reach: number,
  surfacesOn = (face: Face): Face['surfaces'] => face.surfaces,
): Vec {
  let best = { gap: reach, target: touched };
  for (const face of faces.all) {
    if (dot(sub(from, face.from), facingVector(face.facing)) <= 0) continue;
    if (dot(sub(touched, face.from), facingVector(face.facing)) > IN_FRONT) continue;
    const along = dot(sub(touched, face.from), face.tangent);
    for (const { from: start, to: end, material } of surfacesOn(face)) {
      const spot = addTimes(face.from, face.tangent, clamp(along, start + INSET, end - INSET));
      const gap = distance(spot, touched);
      // The aim doesn't snap to a wall that takes no portal, but a touch that is nearer to one was not meant for a
      // panel.
      if (gap < best.gap) best = { gap, target: material === 'panel' ? spot : touched };
    }
  }
  return best.target;
}
