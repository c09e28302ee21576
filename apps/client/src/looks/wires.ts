import {
  addTimes,
  between,
  distance,
  doorTrack,
  type Element,
  facingFromDegrees,
  facingVector,
  type Level,
  toVec,
  type Vec,
  vec,
} from '@throughline/sim';

/** A dotted line from a switch to something that it drives. */
export interface Wire {
  /** The switch's index among the level's elements. */
  readonly source: number;
  readonly dots: readonly Vec[];
}

/** Metres. */
const DOT_PITCH = 0.42;

/** Metres inside the wall at which a wire leaves a plate, and kept clear of dots at each end. */
const [BURIED, CLEARANCE] = [0.62, 0.55];

/** Each wire runs along its switch's wall, then turns once. */
export function layWires({ file: { elements }, wires }: Level): Wire[] {
  return wires.flatMap((sources, target) =>
    sources.map((source) => {
      const [from, to] = [socketOf(elements[source] as Element), socketOf(elements[target] as Element)];
      const corner = vec(to.x, from.y);
      const dots = [...dotsBetween(from, corner), ...dotsBetween(corner, to)];
      return { source, dots: dots.filter((dot) => Math.min(distance(dot, from), distance(dot, to)) > CLEARANCE) };
    }),
  );
}

function socketOf(element: Element): Vec {
  if (element.type === 'plate')
    return addTimes(toVec(element.at), facingVector(facingFromDegrees(element.facing)), -BURIED);
  if (element.type === 'door') return doorTrack(element).housing;
  return toVec('at' in element ? element.at : element.a.at);
}

function dotsBetween(from: Vec, to: Vec): Vec[] {
  const count = Math.round(distance(from, to) / DOT_PITCH);
  return Array.from({ length: count }, (_, index) => between(from, to, index / count));
}
